#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Tag values as mappers type them: with decimal commas, units, feet and inches, and stray spaces. A list (`3;6`) or
/// a range (`3-6`) means its greatest. Anything else gives nothing.
namespace bitumen {

inline constexpr double kKilometrePerHour = 1 / 3.6;

std::optional<double> parse_number(std::string_view text);
std::optional<double> parse_metres(std::string_view text);
/// In metres a second; a bare number is km/h.
std::optional<double> parse_speed(std::string_view text);

std::string_view trimmed(std::string_view text);
/// Only ASCII letters change.
std::string in_lower_case(std::string text);

/// Takes the first character off a text: a space for any blank, and the replacement mark for a byte that is not UTF-8.
std::string_view take_character(std::string_view& text);

/// Valid UTF-8 on one line, with single spaces, no control characters and at most 255 characters.
std::string clean_text(std::string_view text);

}  // namespace bitumen
