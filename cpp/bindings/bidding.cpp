#include <pybind11/stl.h>

#include "bidding/shown.hpp"
#include "bindings/parts.hpp"
#include "core/errors.hpp"

namespace py = pybind11;

namespace overtrick {
namespace {

using namespace bidding;

template <class Value>
using Shared = std::shared_ptr<Value>;

Strain checked(Strain strain) {
  if (strain < 0 || strain >= kStrains) throw BadInput("there is no such strain");
  return strain;
}

void bind_tests(py::module_& module) {
  module.def("expects", [](Shared<Forecaster> forecaster, Strain strain, float tricks, bool at_least) {
    if (!forecaster) throw BadInput("tricks are expected by a forecaster");
    return dealing::Condition::asking([=, strain = checked(strain)](const Hands& hands) {
      return (forecaster->our_tricks(hands[0], strain) >= tricks) == at_least;
    });
  });
}

void bind_forecasts(py::module_& module) {
  py::class_<Profile>(module, "Profile").def("figures", [](const Profile& has) {
    return std::tuple(has.hcp, has.hcp_spread, has.floor, has.ceiling, has.aces, has.most_aces, has.length,
                      has.sure, has.most, has.stopper);
  });
  py::class_<TrickModel, Shared<TrickModel>>(module, "TrickModel").def(py::init<const std::vector<float>&>());
  py::class_<Forecaster, Shared<Forecaster>>(module, "Forecaster")
      .def(py::init<Shared<TrickModel>, const Profile&, const Profile&, const Profile&>())
      .def("our_tricks", [](const Forecaster& forecaster, Cards hand,
                            Strain strain) { return forecaster.our_tricks(hand & kPack, checked(strain)); })
      .def("inputs", &Forecaster::inputs);
}

void bind_standing(py::module_& module) {
  py::class_<Standing>(module, "Standing")
      .def(py::init())
      .def_readwrite("bid", &Standing::bid)
      .def_readwrite("doubles", &Standing::doubles)
      .def_readwrite("ours", &Standing::ours)
      .def_readwrite("playable", &Standing::playable)
      .def_readwrite("we_are_vulnerable", &Standing::we_are_vulnerable)
      .def_readwrite("they_are_vulnerable", &Standing::they_are_vulnerable)
      .def_readwrite("forced", &Standing::forced)
      .def_readwrite("game_forced", &Standing::game_forced)
      .def_readwrite("they_are_game_forced", &Standing::they_are_game_forced)
      .def_readwrite("we_opened", &Standing::we_opened)
      .def_readwrite("passed_hand", &Standing::passed_hand)
      .def_readwrite("partner_passed_hand", &Standing::partner_passed_hand)
      .def_readwrite("values_shown", &Standing::values_shown)
      .def_readwrite("partner_jumped", &Standing::partner_jumped)
      .def_readwrite("partner_bid_notrump", &Standing::partner_bid_notrump)
      .def_readwrite("right_passed", &Standing::right_passed)
      .def_readwrite("own_actions", &Standing::own_actions)
      .def_readwrite("partners_actions", &Standing::partners_actions)
      .def_readwrite("partners_call", &Standing::partners_call)
      .def_readwrite("trumps", &Standing::trumps)
      .def_readwrite("our_suits", &Standing::our_suits)
      .def_readwrite("their_suits", &Standing::their_suits)
      .def_readwrite("setting", &Standing::setting);
}

void bind_judge(py::module_& module) {
  module.attr("FEATURES") = int{kFeatures}, module.attr("UNITS") = kOfferUnits;
  module.attr("CONSTANT_FEATURE") = int{kOne};
  bind_standing(module);
  py::class_<Offer>(module, "Offer")
      .def(py::init<int, int, Strain, bool, bool, bool, float, Shared<dealing::Condition>>());
  py::class_<Network>(module, "Network")
      .def(py::init<const std::vector<float>&, const std::vector<float>&>());
  py::class_<Anchor>(module, "Anchor")
      .def(py::init<float, float, float, float, float>(), py::arg("slope"), py::arg("odd"),
           py::arg("steeper"), py::arg("silence"), py::arg("silent_slope"));
  py::class_<Weights, Shared<Weights>>(module, "Weights").def(py::init<Network, Network, Anchor>());
  py::class_<Stakes, Shared<Stakes>>(module, "Stakes")
      .def(py::init<const std::vector<float>&, std::array<int, kStrains>>());
  py::class_<Appraisal>(module, "Appraisal")
      .def_readonly("offer", &Appraisal::offer)
      .def_readonly("worth", &Appraisal::worth)
      .def_readonly("score", &Appraisal::score)
      .def_readonly("habit", &Appraisal::habit)
      .def_readonly("value", &Appraisal::value)
      .def_property_readonly("features", [](const Appraisal& each) {
        return py::bytes(reinterpret_cast<const char*>(each.features.data()), sizeof each.features);
      });
  py::class_<Judge, Shared<Judge>>(module, "Judge")
      .def(py::init<Shared<Forecaster>, Shared<Stakes>, Shared<Weights>, const Profile&, Standing,
                    std::vector<Offer>>())
      .def("best", &Judge::best)
      .def("appraise", [](const Judge& judge, Cards hand) { return judge.appraise(hand); });
}

}  // namespace

void bind_bidding(py::module_& module) {
  bind_tests(module);
  bind_forecasts(module);
  bind_judge(module);
  py::class_<Shown, Shared<Shown>>(module, "Shown")
      .def(py::init([](Shared<Shown> earlier, decltype(Route::rules) rules, Shared<Judge> judge, int call,
                       Cells cells, std::uint64_t seed) {
        return Shown(std::move(earlier), {std::move(rules), std::move(judge), call}, cells, seed);
      }))
      .def_property_readonly("hands", &Shown::hands)
      .def_property_readonly("profile", &Shown::profile)
      .def("fits", &Shown::fits);
}

}  // namespace overtrick
