#include <gmock/gmock.h>

#include "logic/names.hpp"
#include "snapshot/records.hpp"
#include "snapshot/term_codec.hpp"

namespace wits::snapshot {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

Term one_of_each_kind() {
    std::vector<Term> terms{parse_name("Event(-, *, SELF, True, False, [x], Give(pie, PIE, pie), 0.1, -2.5)"),
                            Term::number(1e300),
                            Term::symbol(""),
                            Term::symbol("5"),
                            Term::symbol("a\0b é"s),
                            Term::symbol(std::string(300, 'x')),
                            list_of({})};
    for (const std::int64_t number : {INT64_MIN, INT64_MAX}) terms.push_back(Term::integer(number));
    for (const int number : {-1, 0, 223, 224}) terms.push_back(Term::integer(number));
    return list_of(terms);
}

void expect_damage(const std::string& bytes, const std::string& why) {
    EXPECT_THAT([&] { decode_term(bytes); }, ThrowsMessage<Error>(HasSubstr(why)));
}

TEST(TermCodec, GivesBackAnIdenticalTerm) {
    const Term term = one_of_each_kind();
    const Term decoded = decode_term(encode_term(term));
    EXPECT_TRUE(decoded.is_identical(term));
    EXPECT_EQ(to_string(decoded), to_string(term));
}

// Saves hold these bytes, so they may change only with the format's number.
TEST(TermCodec, WritesFormatOne) {
    EXPECT_EQ(encode_term(parse_name("Go(Go, 1, -1, 0.5, True, -)")),
              "\x01\x0A\x06\x07\x02Go\x08\x00\x21\x05\x01\x06\0\0\0\0\0\0\xE0\x3F\x04\x00"s);
}

TEST(TermCodec, NamesEachKindOfDamage) {
    expect_damage("\x02\x00"s, "it has format 2");
    expect_damage("\x01\x00\x00"s, "bytes follow its end");
    expect_damage("\x01\x1F", "unknown tag");
    expect_damage("\x01\x08\x03", "has not spelled");
    expect_damage("\x01\x07\xFF\xFF\xFF\xFF\x7F", "cut short");
    expect_damage("\x01\x05" + std::string(11, '\xFF'), "too long");
    expect_damage("\x01\x06" + std::string(8, '\xFF'), "not finite");
    expect_damage("\x01" + std::string(100'000, '\x0A'), "nested too deep");
}

TEST(TermCodec, RefusesEveryTruncation) {
    const std::string bytes = encode_term(one_of_each_kind());
    for (std::size_t size = 0; size < bytes.size(); ++size) expect_damage(bytes.substr(0, size), "cut short");
}

TEST(TermCodec, AFlippedBitIsRefusedOrGivesATermThatSurvivesAgain) {
    const std::string sound = encode_term(one_of_each_kind());
    std::size_t refused = 0;
    for (std::size_t bit = 0; bit < sound.size() * 8; ++bit) {
        std::string bytes = sound;
        bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ 1 << bit % 8);
        Term term;
        try {
            term = decode_term(bytes);
        } catch (const Error&) {
            ++refused;
        }
        EXPECT_TRUE(decode_term(encode_term(term)).is_identical(term)) << bit;
    }
    EXPECT_GT(refused, 8U);
}

TEST(Records, CarryAStateUnderTheirKeys) {
    const WorldState state{.world = {{"client/a", Term::integer(1)}, {"gone", Term()}},
                           .minds = {{"bo", {{"beliefs/3", Term::integer(2)}}}}};
    std::vector<std::string> keys;
    WorldState read;
    each_record(state, [&](const std::string& key, const std::string& bytes) {
        keys.push_back(key);
        if (!bytes.empty()) add_record(read, key, bytes);
    });
    EXPECT_THAT(keys, testing::ElementsAre("world/client/a", "world/gone", "mind/bo/beliefs/3"));
    EXPECT_EQ(read.world.size(), 1U);
    EXPECT_EQ(read.world.at("client/a").as_integer(), 1);
    EXPECT_EQ(read.minds.at("bo").at("beliefs/3").as_integer(), 2);
}

TEST(Records, ADamagedOneIsNamed) {
    WorldState state;
    for (const char* key : {"moon/a", "mind/bo", "mind/a b/mind"}) {
        EXPECT_THAT([&] { add_record(state, key, encode_term(Term())); }, ThrowsMessage<Error>(HasSubstr(key)));
    }
    EXPECT_THAT([&] { add_record(state, "world/slot", "\x01"); }, ThrowsMessage<Error>(HasSubstr("world/slot")));
}

}  // namespace
}  // namespace wits::snapshot
