#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/language_model.hpp"

// The two things that a model is asked. Each gives nothing unless the answer passes its checks.
namespace wits::model {

/// One of `phrases`, with words in the place of its slots.
std::optional<std::string> paraphrase(LanguageModel& model, const std::string& line,
                                      std::span<const std::string> phrases, Deadline deadline);

struct Persona {
    std::string name;
    std::string description;
};

/// `answer` in other words, with all its numbers and names and no other number.
std::optional<std::string> reword(LanguageModel& model, const Persona& speaker, const std::string& line,
                                  const std::string& answer, Deadline deadline);

// What each makes of that which the model has written, which may be anything.

std::optional<std::string> read_paraphrase(const std::string& written, std::span<const std::string> phrases);
std::optional<std::string> read_rewording(const std::string& written, const std::string& answer);

}  // namespace wits::model
