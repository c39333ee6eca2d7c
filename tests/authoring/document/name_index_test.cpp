#include "document/name_index.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "logic/random.hpp"

namespace wits {
namespace {

std::size_t slips_by_the_whole_table(const std::string& a, const std::string& b) {
    std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            table[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            table[i][j] = std::min(
                {table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
        }
    }
    return table.back().back();
}

std::optional<std::string> closest_by_trying_all(const std::string& word, const std::vector<std::string>& names) {
    std::size_t fewest = std::clamp<std::size_t>(word.size() / 3, 1, 3) + 1;
    std::optional<std::string> best;
    for (const std::string& name : names) {
        const std::size_t slips = slips_by_the_whole_table(word, name);
        if (name == word || slips >= fewest || slips >= std::max(word.size(), name.size())) continue;
        fewest = slips;
        best = name;
    }
    return best;
}

TEST(NameIndex, FindsWhatTryingEveryNameFinds) {
    Random random(1);
    const auto some_word = [&] {
        std::string word(random.below(12), 'a');
        for (char& letter : word) letter = "abc"[random.below(3)];
        return word;
    };
    NameIndex names;
    int found = 0;
    for (int round = 0; round < 600; ++round) {
        if (round % 10 == 0) names.add(some_word());
        const std::string word = some_word();
        ASSERT_EQ(names.closest(word), closest_by_trying_all(word, names.all())) << word;
        found += names.closest(word) ? 1 : 0;
    }
    EXPECT_THAT(found, testing::AllOf(testing::Gt(200), testing::Lt(550)));
}

TEST(NameIndex, FindsOneSlipAmongThousandsOfNames) {
    NameIndex names;
    for (std::uint64_t i = 0; i < 5000; ++i) names.add("Quest" + std::to_string(scramble(i + 1) % 1'000'000'007));
    for (const std::size_t place : {0U, 2500U, 4999U}) {
        std::string word = names.all()[place];
        EXPECT_EQ(names.find("QUEST" + word.substr(5)), place);
        word[7] = 'x';
        EXPECT_EQ(names.closest(word), names.all()[place]);
    }
}

TEST(NameIndex, PassesOverWhatCannotBeMeant) {
    const NameIndex names(std::vector<std::string>{"walk", "talk", "Walk"});
    EXPECT_EQ(names.find("WALK"), 0U);
    EXPECT_EQ(names.did_you_mean("balk"), "did you mean 'walk'?");
    EXPECT_EQ(names.closest("balk", [](const std::string& name) { return name != "walk"; }), "talk");
}

}  // namespace
}  // namespace wits
