#include <gmock/gmock.h>

#include "server/http/live_server.hpp"

namespace wits::http::test {
namespace {

TEST(HttpAccess, WithNoTokenTakesOnlyLoopbackAndAllowedHosts) {
    const LiveServer server({.allowed_hosts = {"Wits.example", "10.0.0.5:80"}});
    for (const std::string host : {"localhost", "LOCALHOST.:8080", "127.0.0.1:1", "127.8.8.8", "[::1]", "[::1]:8080",
                                   "wits.example:8080", "10.0.0.5"}) {
        EXPECT_EQ(server.ask(get("/", "Host: " + host + "\r\n")).status, 200) << host;
    }
    for (const std::string host : {"other.example", "localhost.other.example", "127.0.0.1.other.example",
                                   "0.0.0.0:8080", "[::]", "a.wits.example", ":", "[", "::"}) {
        EXPECT_THAT(server.ask(get("/healthz", "Host: " + host + "\r\n")), IsRefusal(403, "forbidden_host")) << host;
    }
}

TEST(HttpAccess, WithNoTokenTakesNoRequestFromAnotherPage) {
    const LiveServer server;
    const auto ask = [&](const std::string& header) {
        return server.ask(get("/v1/worlds", "Host: localhost:80\r\n" + header + "\r\n"));
    };
    for (const char* own : {"Origin: http://localhost:80", "Sec-Fetch-Site: same-origin", "Sec-Fetch-Site: none"}) {
        EXPECT_EQ(ask(own).status, 200) << own;
    }
    for (const char* foreign : {"Origin: https://other.example", "Origin: null", "origin: http://localhost:8000",
                                "Sec-Fetch-Site: cross-site", "sec-fetch-site: same-site"}) {
        EXPECT_THAT(ask(foreign), IsRefusal(403, "forbidden_origin")) << foreign;
    }
}

TEST(HttpAccess, LetsAnyoneFetchTheInspectorAndNothingBesideIt) {
    const LiveServer open;
    const LiveServer locked({.token = "secret"});
    const std::string linked = "Host: localhost\r\nSec-Fetch-Site: cross-site\r\n";
    for (const char* path : {"/", "/?world=w", "/inspector.files/main.js"}) {
        EXPECT_EQ(open.ask(get(path, linked)).status, 200) << path;
        EXPECT_EQ(locked.ask(get(path)).status, 200) << path;
        EXPECT_THAT(open.ask(get(path, "Host: other.example\r\n")), IsRefusal(403, "forbidden_host")) << path;
    }
    for (const char* path : {"/inspector/decide", "/inspector.files", "//", "/openapi.json"}) {
        EXPECT_THAT(open.ask(get(path, linked)), IsRefusal(403, "forbidden_origin")) << path;
        EXPECT_THAT(locked.ask(get(path)), IsRefusal(401, "unauthorized")) << path;
    }
}

TEST(HttpAccess, TakesTheTokenFromHeaderOrQueryAndHidesItFromTheHandler) {
    const LiveServer server({.token = "s/cret"});
    EXPECT_EQ(server.ask(get("/a", "Host: any.example\r\nAuthorization: bearer s/cret\r\n")).body, "GET /a ");
    EXPECT_EQ(server.ask(get("/a?x=1&token=s%2Fcret&y=2")).body, "GET /a?x=1&y=2 ");
    EXPECT_EQ(server.ask(get("/healthz")).status, 200);
    for (const std::string& request :
         {get("/a"), get("/a?token="), get("/a?token=s/cre"), get("/a?token=s/crets/cret"), get("/a?token=S/cret"),
          get("/healthz/../a"), get("/a", "Authorization: Bearer\r\n"), get("/a", "Authorization: Basic s/cret\r\n"),
          post_head(2, "Expect: 100-continue\r\n")}) {
        EXPECT_THAT(server.ask(request), IsRefusal(401, "unauthorized")) << request;
    }
}

}  // namespace
}  // namespace wits::http::test
