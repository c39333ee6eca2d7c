#include "wire/target.hpp"

#include <gtest/gtest.h>

namespace wits::wire {
namespace {

TEST(Target, DecodesOnlyWholeEscapes) {
    EXPECT_EQ(percent_decode("a%20b%c3%A9+%2541"), "a bé+%41");
    EXPECT_EQ(percent_decode("%zz%-1%4g%4"), "%zz%-1%4g%4");
}

TEST(Target, FindsAndRemovesParameters) {
    EXPECT_EQ(path_of("/a/b?c=/d"), "/a/b");
    EXPECT_EQ(query_parameter("/?ab=0&a=x+y%2B=z&a=2", "a"), "x y+=z");
    EXPECT_EQ(query_parameter("/?b&a", "a"), "");
    EXPECT_EQ(query_parameter("/a=1", "a"), std::nullopt);
    EXPECT_EQ(without_parameter("/p?a=1&b=%20&%61=2", "a"), "/p?b=%20");
    EXPECT_EQ(without_parameter("/p?a=1", "a"), "/p");
}

}  // namespace
}  // namespace wits::wire
