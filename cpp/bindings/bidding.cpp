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
    return Test::asking([=, strain = checked(strain)](const Hands& hands) {
      return (forecaster->our_tricks(hands[0], strain) >= tricks) == at_least;
    });
  });
}

void bind_forecasts(py::module_& module) {
  py::class_<Profile>(module, "Profile").def("figures", [](const Profile& has) {
    return std::tuple(has.hcp, has.hcp_spread, has.floor, has.ceiling, has.most_aces, has.length, has.sure,
                      has.most, has.stopper);
  });
  py::class_<TrickModel, Shared<TrickModel>>(module, "TrickModel").def(py::init<const std::vector<float>&>());
  py::class_<Forecaster, Shared<Forecaster>>(module, "Forecaster")
      .def(py::init<Shared<TrickModel>, const Profile&, const Profile&, const Profile&>())
      .def("our_tricks", [](const Forecaster& forecaster, Cards hand,
                            Strain strain) { return forecaster.our_tricks(hand & kPack, checked(strain)); })
      .def("inputs", &Forecaster::inputs);
}

Weights make_weights(const decltype(Weights::to_units)& to_units,
                     const std::vector<std::tuple<Features, OfferUnits, OfferUnits>>& by_kind) {
  Weights weights{to_units, {}};
  for (const auto& [of_features, of_units, biases] : by_kind)
    weights.by_kind.push_back({of_features, of_units, biases});
  return weights;
}

Judge make_judge(Shared<Forecaster> forecaster, Shared<Stakes> stakes, Shared<Weights> weights,
                 const Profile& own, std::tuple<int, bool, int, bool, bool, bool, bool, int> standing,
                 std::vector<Offer> offers) {
  const auto as_struct = [](auto... fields) { return Standing{fields...}; };
  return {std::move(forecaster),           std::move(stakes), std::move(weights), own,
          std::apply(as_struct, standing), std::move(offers)};
}

void bind_judge(py::module_& module) {
  py::class_<Offer>(module, "Offer").def(py::init<int, int, Strain, bool, bool, Shared<Test>>());
  py::class_<Weights, Shared<Weights>>(module, "Weights").def(py::init(&make_weights));
  py::class_<Stakes, Shared<Stakes>>(module, "Stakes")
      .def(py::init<const std::vector<float>&, std::array<int, kStrains>>());
  py::class_<Judge, Shared<Judge>>(module, "Judge")
      .def(py::init(&make_judge))
      .def("best", &Judge::best)
      .def("appraise", [](const Judge& judge, Cards hand) {
        py::list rows;
        for (const Appraisal& each : judge.appraise(hand)) {
          const py::bytes features(reinterpret_cast<const char*>(each.features.data()), sizeof each.features);
          rows.append(py::make_tuple(each.offer, each.value, each.worth, features));
        }
        return rows;
      });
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
