// The parts of the extension module.
#pragma once

#include <pybind11/pybind11.h>

namespace overtrick {

void bind_solver(pybind11::module_& module);
void bind_dealing(pybind11::module_& module);
void bind_play(pybind11::module_& module);
void bind_bidding(pybind11::module_& module);
void bind_scoring(pybind11::module_& module);

}  // namespace overtrick
