#include "bindings/parts.hpp"
#include "core/errors.hpp"

namespace py = pybind11;

PYBIND11_MODULE(_core, module) {
  py::register_local_exception_translator([](std::exception_ptr raised) {
    try {
      if (raised) std::rethrow_exception(raised);
    } catch (const overtrick::BadInput& error) {
      py::set_error(py::module_::import("overtrick.model.errors").attr("BridgeError"), error.what());
    }
  });
  overtrick::bind_solver(module);
  auto dealing = module.def_submodule("dealing");
  overtrick::bind_dealing(dealing);
  auto play = module.def_submodule("play");
  overtrick::bind_play(play);
  auto bidding = module.def_submodule("bidding");
  overtrick::bind_bidding(bidding);
  auto scoring = module.def_submodule("scoring");
  overtrick::bind_scoring(scoring);
}
