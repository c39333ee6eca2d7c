#include "document/source_file.hpp"

#include <gmock/gmock.h>

#include "authoring/document/documents.hpp"
#include "document/diagnostics.hpp"
#include "document/text.hpp"

namespace wits {
namespace {

using ::testing::HasSubstr;

std::string decoded(const std::string& bytes) {
    Diagnostics diagnostics;
    const auto file = SourceFile::decode("f", bytes, diagnostics);
    return file ? std::string(file->text()) : diagnostics.to_string();
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 0xFFU);
        bytes += static_cast<char>(big_endian ? unit & 0xFFU : unit >> 8U);
    }
    return bytes;
}

TEST(SourceFile, CountsColumnsInCharactersOnALongLine) {
    std::string text = "é\n";
    for (int i = 0; i < 1000; ++i) text += "a€";
    const SourceFile file("f", text);
    for (const std::size_t pairs : {0U, 63U, 64U, 999U, 1000U})
        EXPECT_EQ(file.position(3 + 4 * pairs).column, 2 * pairs + 1);
}

TEST(SourceFile, ReadsEveryWayThatNotepadSaves) {
    const std::string text = "say: Olá 日本 😀\nb: 1\n";
    EXPECT_EQ(decoded("\xEF\xBB\xBFsay: Olá 日本 😀\r\nb: 1\r"), text);
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decoded(as_utf16(u"\uFEFFsay: Olá 日本 😀\r\nb: 1\r\n", big_endian)), text);
        EXPECT_EQ(decoded(as_utf16(u"say: Olá 日本 😀\r\nb: 1\r\n", big_endian)), text);
    }
    EXPECT_EQ(decoded(""), "");
}

TEST(SourceFile, NamesTheCauseAndPlaceOfOtherEncodings) {
    EXPECT_THAT(decoded("a: 1\r\nsay: Ol\xE1!"), HasSubstr("f:2:8: error: the byte 0xE1 is not UTF-8"));
    EXPECT_THAT(decoded(std::string("\xFF\xFE\0\0a\0\0\0", 8)), HasSubstr("UTF-32"));
    EXPECT_THAT(decoded(as_utf16(u"\uFEFFab", false) + "c"), HasSubstr("f:1:3: error: this file is in UTF-16, but"));
    EXPECT_THAT(decoded(std::string("a long line\0", 12)), HasSubstr("f:1:12: error: there is a zero byte"));
}

TEST(SourceFile, RecognisesAPastedMarkdownFence) {
    EXPECT_THAT(decoded("\n```yaml\na: 1\n```\n"),
                HasSubstr("f:2:1: error: this file was pasted with its Markdown fence"));
}

TEST(Diagnostics, ShowTheLineWithACaretCountedInCharacters) {
    Diagnostics diagnostics;
    const auto file = test::source("first\né: wrng\n");
    diagnostics.error({file, 10}, "unknown word", did_you_mean("wrng", {"right", "wrong"}));
    diagnostics.error({file, 10}, "unknown word");
    diagnostics.warning({file, 0}, "a doubt");
    EXPECT_EQ(diagnostics.to_string(),
              "f:1:1: warning: a doubt\n    first\n    ^\n"
              "f:2:4: error: unknown word\n    é: wrng\n       ^\n    did you mean 'wrong'?\n");
    EXPECT_EQ(diagnostics.summary(), "1 error and 1 warning");
}

TEST(Diagnostics, StayShortForHugeLinesAndCounts) {
    Diagnostics diagnostics;
    const auto file = test::source(std::string(100'000, 'x'));
    for (std::size_t i = 0; i < Diagnostics::most_kept + 7; ++i) diagnostics.error({file, 5000 + i}, "bad");
    EXPECT_LT(diagnostics.all().front().to_string().size(), 300U);
    EXPECT_THAT(diagnostics.to_string(), ::testing::EndsWith("... and 7 more\n"));
}

TEST(Suggestions, OfferOnlyWhatIsClose) {
    EXPECT_EQ(closest("wehn", {"then", "when"}), "when");
    EXPECT_EQ(closest("Priority", {"priority"}), "priority");
    EXPECT_EQ(closest("banana", {"when", "do"}), std::nullopt);
    EXPECT_EQ(closest("x", {"y"}), std::nullopt);
}

}  // namespace
}  // namespace wits
