// Checked arrays in, arrays out, and work without the GIL.
#pragma once

#include <pybind11/numpy.h>

#include <cstring>

#include "batch/pool.hpp"
#include "bindings/gil.hpp"
#include "core/errors.hpp"

namespace overtrick {

namespace py = pybind11;

using Shape = std::vector<py::ssize_t>;
inline constexpr py::ssize_t kAnyRows = -1;

inline std::string text_of(py::handle value) { return py::str(value).cast<std::string>(); }

// Nothing is converted: a cast could turn a wrong number into a right-looking one.
template <class Number>
py::array_t<Number> checked_array(const py::object& value, const std::string& name, Shape shape) {
  if (!py::isinstance<py::array_t<Number>>(value)) {
    throw BadInput(name + " must be a numpy array of " + text_of(py::dtype::of<Number>()) + ", not of " +
                   text_of(py::getattr(value, "dtype", py::type::of(value).attr("__name__"))));
  }
  const auto array = py::reinterpret_borrow<py::array_t<Number>>(value);
  const std::string rows = shape[0] == kAnyRows ? "n" : std::to_string(shape[0]);
  if (shape[0] == kAnyRows && array.ndim() > 0) shape[0] = array.shape(0);
  if (shape != Shape(array.shape(), array.shape() + array.ndim())) {
    throw BadInput(name + " must have the shape (" + rows +
                   (shape.size() > 1 ? ", " + std::to_string(shape[1]) : ",") + "), not " +
                   text_of(value.attr("shape")));
  }
  return array;
}

inline std::vector<Hands> deals_from(const py::object& hands) {
  const auto array = checked_array<Cards>(hands, "hands", {kAnyRows, kSeats});
  std::vector<Hands> deals(array.shape(0));
  for (py::ssize_t row = 0; row < array.shape(0); ++row) {
    // An array from a buffer may be unaligned.
    for (Seat seat = 0; seat < kSeats; ++seat)
      std::memcpy(&deals[row][seat], array.data(row, seat), sizeof(Cards));
  }
  return deals;
}

// Runs `work` without the GIL, taking it back now and then for Ctrl-C and for the caller's `progress`.
template <class Work>
auto without_gil(const py::object& progress, Work work) {
  const Progress report = [&](std::size_t done) {
    const RetakenGil held;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!progress.is_none()) progress(done);
  };
  const ReleasedGil released;
  return work(report);
}

template <class Row>
py::array_t<std::int8_t> as_array(const std::vector<Row>& rows, Shape shape) {
  shape.insert(shape.begin(), static_cast<py::ssize_t>(rows.size()));
  return py::array_t<std::int8_t>(shape, reinterpret_cast<const std::int8_t*>(rows.data()));
}

}  // namespace overtrick
