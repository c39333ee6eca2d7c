#include "agents/sketch.hpp"
#include "logic/saved.hpp"
#include "logic/unicode.hpp"
#include "logic/unify.hpp"

namespace wits {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Terms, SymbolsOfEveryLengthIgnoreCaseAndKeepTheirSpelling) {
    const std::string mixed = "aB3_-xYz09QrStUvWmNoP";
    for (std::size_t length = 1; length <= mixed.size(); ++length) {
        const std::string text = mixed.substr(0, length);
        std::string upper = text;
        std::ranges::transform(upper, upper.begin(), [](unsigned char c) { return std::toupper(c); });
        EXPECT_EQ(Term::symbol(text).spelling(), text);
        EXPECT_EQ(Term::symbol(text), Term::symbol(upper));
        EXPECT_EQ(Term::symbol(text).hash(), Term::symbol(upper).hash());
        EXPECT_FALSE(Term::symbol(text).is_identical(Term::symbol(upper)));
        EXPECT_NE(Term::symbol(text), Term::symbol(text.substr(0, length - 1) + "k"));
        EXPECT_NE(Term::symbol(text), Term::variable(text));
    }
}

TEST(Terms, OtherScriptsIgnoreCaseToo) {
    EXPECT_EQ(parse_name("Любит(Émile, ΟΔΟΣ)"), parse_name("любит(éMILE, οδος)"));
    EXPECT_EQ(to_string(parse_name("Likes( 太郎 ,Zoë)")), "Likes(太郎, Zoë)");
}

TEST(Terms, ASmallLetterFoldsToItself) {
    for (char32_t character = 0; character < 0x10000; ++character) {
        ASSERT_EQ(fold_case(fold_case(character)), fold_case(character));
    }
}

TEST(Terms, NumbersCompareByValueWithinTheTolerance) {
    EXPECT_TRUE(parse_name("007").is_identical(parse_name("7.0")));
    EXPECT_EQ(Term::number(0.1 + 0.2), Term::number(0.3));
    EXPECT_EQ(Term::number(2.99999).hash(), Term::integer(3).hash());
    EXPECT_NE(Term::number(3.001), Term::integer(3));
    EXPECT_NE(parse_name("9007199254740993"), parse_name("9007199254740992"));
    EXPECT_NE(Term::integer(1), Term::boolean(true));
    EXPECT_TRUE(Term::number(1.0 / 0.0).is_nil());
}

TEST(Terms, AnyTextPrintsSoThatItReadsBack) {
    for (const char* text :
         {"", "*", "-", "SELF", "true", "007", "a b", "it's", "say \"hi\"\n\\", "[x]", "F(a)", "0a"}) {
        const Term printed = parse_name(to_string(Term::symbol(text)));
        EXPECT_TRUE(printed.is_identical(Term::symbol(text))) << text;
    }
    for (const double number : {1e20, -2.5e-7, 0.1 + 0.2, 0x1p53 + 2}) {
        EXPECT_TRUE(parse_name(to_string(Term::number(number))).is_identical(Term::number(number))) << number;
    }
    EXPECT_EQ(to_text(parse_name("Give(0.333333333, \"a b\")")), "Give(0.3333, a b)");
}

TEST(Terms, WireValuesAreDataAndIdsComeBackAsSent) {
    EXPECT_TRUE(value_from_text("*").is_symbol());
    EXPECT_TRUE(value_from_text("SELF").is_symbol());
    EXPECT_EQ(value_from_text("007"), Term::integer(7));
    EXPECT_EQ(value_from_text("True"), Term::boolean(true));
    for (const char* id : {"7", "007", "-0", "-5", "1e5", "0", "e1-7", "99999999999999999999"}) {
        EXPECT_EQ(to_text(name_from_id(id)), id);
    }
    EXPECT_EQ(name_from_id("100105"), Term::integer(100105));
}

TEST(Terms, MalformedNamesSayWhatAndWhere) {
    for (const char* text : {"", "F(", "F()", "F(a,)", "F(a b)", ".5", "1.", "0a", "-a", "a.b", "[2x]", "[x", "1e999",
                             "-(a)", "F(-5(a))"}) {
        EXPECT_THROW(parse_name(text), SyntaxError) << text;
    }
    try {
        parse_name("Likes(Ada, wild berries)");
        FAIL();
    } catch (const SyntaxError& error) {
        EXPECT_EQ(error.offset(), 16U);
        EXPECT_STREQ(error.what(), "expected ',' or ')', but found 'berries'");
    }
    std::string deep;
    for (int i = 0; i < 100000; ++i) deep += "F(";
    EXPECT_THAT([&] { parse_name(deep); }, ThrowsMessage<SyntaxError>(HasSubstr("nested")));
}

TEST(Unification, BindsBothSidesAndChecksOccurrence) {
    const Term left = parse_name("F($x, G($y), $y)");
    const auto bindings = unify(left, parse_name("F(H($z), G(b), $z)"));
    ASSERT_TRUE(bindings);
    EXPECT_EQ(to_string(substitute(left, *bindings)), "F(H(b), G(b), b)");
    EXPECT_FALSE(unify(parse_name("$x"), parse_name("F($x)")));
    EXPECT_FALSE(unify(parse_name("F($x, $x)"), parse_name("F(a, b)")));
    EXPECT_FALSE(unify(parse_name("F(a)"), parse_name("F(a, b)")));
}

TEST(Unification, BindingsThatLeadInACircleLeaveTheVariable) {
    const Term x = parse_name("$x");
    const Term y = parse_name("$y");
    EXPECT_EQ(substitute(x, {{x, x}}), x);
    EXPECT_EQ(substitute(parse_name("F($x, $y)"), {{x, parse_name("G($y)")}, {y, x}}), parse_name("F(G($x), G($y))"));
}

TEST(Unification, AWildcardMatchesAtAnyDepthAndBindsNothing) {
    const auto bindings = unify(parse_name("E($s, Speak(*, Rude), $t)"), parse_name("E(Bo, Speak(F(a), rude), *)"));
    ASSERT_TRUE(bindings);
    EXPECT_EQ(bindings->size(), 1U);
}

TEST(Terms, SymbolsSortByTheirSmallLettersAtEveryLength) {
    Random random(3);
    const auto text = [&] {
        std::string made(random.below(3) * 8, 'k');
        for (auto left = random.below(4); left > 0; --left) made += std::string_view("-09_aAzZ")[random.below(8)];
        return made;
    };
    for (int i = 0; i < 5000; ++i) {
        const std::string a = text();
        const std::string b = text();
        ASSERT_EQ(Term::symbol(a).spelling(), a);
        ASSERT_TRUE(compare_terms(Term::symbol(a), Term::symbol(b)) == (fold_case(a) <=> fold_case(b)))
            << a << ' ' << b;
    }
}

TEST(Terms, HaveTheSameDigestOnlyIfIdentical) {
    const auto all = [] {
        const Term one = Term::integer(1);
        const std::string long_text(30, 'a');
        return std::vector{Term(),
                           one,
                           one.with_notation(1),
                           Term::boolean(true),
                           Term::number(1.00001),
                           Term::symbol("a"),
                           Term::symbol("A"),
                           Term::exact("a"),
                           Term::symbol(long_text),
                           Term::symbol(long_text + 'b'),
                           Term::symbol(long_text + 'B'),
                           list_of({}),
                           list_of({one, list_of({one})}),
                           list_of({list_of({one}), one}),
                           list_of({list_of({one, one})}),
                           list_of({Term::symbol(long_text)})};
    };
    const std::vector<Term> these = all();
    const std::vector<Term> those = all();
    for (std::size_t i = 0; i < these.size(); ++i) {
        for (std::size_t j = 0; j < those.size(); ++j) EXPECT_EQ(these[i].digest() == those[j].digest(), i == j) << i;
    }
}

}  // namespace
}  // namespace wits
