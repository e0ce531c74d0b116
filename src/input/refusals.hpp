// Errors that say only that a file is no hand-in, as most files in a student's folder are not.
#pragma once

#include "knights_tour/input/error.hpp"

namespace knights_tour {

class EmptyFile : public InputError {
public:
    using InputError::InputError;
};

class NotPlainText : public InputError {
public:
    using InputError::InputError;
};

}  // namespace knights_tour
