#include "load/town.hpp"

#include <fmt/compile.h>
#include <simdjson.h>

#include <array>
#include <cmath>
#include <stdexcept>

namespace wits::load {
namespace {

struct Place {
    double x;
    double z;
    /// `{0}` is the hamlet's number.
    const char* fields;
};

/// A place's id is `p`, its hamlet, a dash and its index here.
constexpr auto places = std::to_array<Place>({
    {-14, 6, R"("Kind":"house","Room":99)"},
    {14, 6, R"("Kind":"house","Room":99)"},
    {-14, -6, R"("Kind":"house","Room":99)"},
    {14, -6, R"("Kind":"house","Room":99)"},
    {-9, 4, R"("StationOf":"work0","Tool":"hammer")"},
    {-7, 4, R"("StationOf":"work0","Tool":"bellows")"},
    {-5, 6, R"("StationOf":"work0","Tool":"saw")"},
    {9, 4, R"("StationOf":"work1","Tool":"peel")"},
    {7, 4, R"("StationOf":"work1","Tool":"scales")"},
    {5, 6, R"("StationOf":"work1","Tool":"ladle")"},
    {-9, -4, R"("StationOf":"work2","Tool":"hoe")"},
    {-7, -4, R"("StationOf":"work2","Tool":"crook")"},
    {-5, -6, R"("StationOf":"work2","Tool":"churn")"},
    {2, 2, R"("Kind":"meeting_place")"},
    {6, -3, R"("Kind":"table")"},
    {3, -4, R"("Kind":"bench","Room":2)"},
    {-3, 3, R"("Kind":"bench","Room":2)"},
    {0, 14, R"("Kind":"view")"},
    {0, -14, R"("Kind":"view")"},
    {0, 0, R"("Kind":"waypoint")"},
    {-12, 0, R"("Kind":"waypoint","Road":"p{0}-19")"},
    {12, 0, R"("Kind":"waypoint","Road":"p{0}-19")"},
    {0, 11, R"("Kind":"waypoint","Road":"p{0}-19")"},
    {0, -11, R"("Kind":"waypoint","Road":"p{0}-19")"},
});
constexpr std::size_t houses = 4;
constexpr std::size_t workplaces = 3;
constexpr double hamlets_apart = 100;
constexpr double walking_speed = 2;
constexpr double speaking_seconds = 3;
constexpr double seconds_in_an_hour = 50;

/// Ends a list whose every item has a comma after it.
void close_list(std::string& body) {
    if (body.back() == ',') body.pop_back();
    body += ']';
}

std::size_t number_after(std::string_view id, char sign) {
    return std::stoul(std::string(id.substr(id.find(sign) + 1)));
}

}  // namespace

Town::Town(Options options)
    : options_(std::move(options)),
      people_(options_.minds),
      steps_in_a_round_((options_.minds + minds_in_a_step - 1) / minds_in_a_step) {
    for (std::size_t i = 0; i < people_.size(); ++i) {
        people_[i].at = people_[i].heading_for = position_of(i % places.size(), hamlet_of(i));
        people_[i].decides_at = decides_every * static_cast<double>(i % 8) / 8;
    }
}

double Town::time() const {
    return perceives_every * static_cast<double>(steps_) / static_cast<double>(steps_in_a_round_);
}

Town::Point Town::position_of(std::size_t place, std::size_t hamlet) const {
    return {places.at(place).x + hamlets_apart * static_cast<double>(hamlet), places.at(place).z};
}

void Town::step(Link& wits) {
    const std::size_t first = steps_ % steps_in_a_round_ * minds_in_a_step;
    std::string body =
        fmt::format(R"({{"pack":"village","client":"load","seq":{},"time":{:.3f},"world":{{"Hour":{:.2f}}},"minds":[)",
                    steps_, time(), std::fmod(time() / seconds_in_an_hour, 24));
    for (std::size_t i = first; i < std::min(first + minds_in_a_step, people_.size()); ++i) write_mind(i, body);
    close_list(body);
    if (options_.gift_every > 0 && steps_ % options_.gift_every == 0) {
        body += fmt::format(R"-(,"events":[{{"event":"Event(Action-End, v{}, Give(apple), v{})","at":[{},{}]}}])-",
                            first, first + 1, people_[first].at.x, people_[first].at.z);
    }
    const std::string reply = wits.send({fmt::format("/v1/worlds/{}/step", options_.world), body + '}'});
    simdjson::dom::parser parser;
    const simdjson::dom::element answer = parser.parse(reply);
    if (answer["errors"].is_array())
        throw std::runtime_error("a step failed: " + simdjson::to_string(answer["errors"].value()));
    for (const simdjson::dom::element mind : answer["minds"]) {
        if (mind["unknown"].is_array()) throw std::runtime_error("a mind lost track: " + simdjson::to_string(mind));
        for (const auto [layer, decision] : mind["decisions"].get_object()) {
            take_decision(number_after(mind["id"], 'v'), layer, decision);
        }
    }
    ++steps_;
}

void Town::write_mind(std::size_t index, std::string& body) {
    Person& person = people_[index];
    const auto out = std::back_inserter(body);
    fmt::format_to(out, FMT_COMPILE(R"({{"id":"v{}","character":"resident",)"), index);
    write_results(person, body);
    if (time() >= person.decides_at) {
        body += R"("decide":["Behaviour","Dialogue","Gesture"],)";
        person.decides_at += decides_every;
    }
    fmt::format_to(out, FMT_COMPILE(R"("perception":{{"self":{{"PosX":{},"PosZ":{})"), person.at.x, person.at.z);
    if (person.perceptions == 0) {
        write_newcomer(index, body);
    } else {
        body += R"(},"groups":{)";
    }
    write_neighbours(index, body);
    body += "}}},";
    ++person.perceptions;
}

void Town::write_results(Person& person, std::string& body) const {
    if (std::min(person.deed.ends, person.speech.ends) > time()) return;
    if (person.deed.ends <= time()) person.at = person.heading_for;
    body += R"("results":[)";
    for (Task* task : {&person.deed, &person.speech}) {
        if (task->ends > time()) continue;
        body += fmt::format(R"({{"id":"{}","status":"succeeded"}},)", task->decision);
        task->ends = never;
    }
    close_list(body);
    body += ',';
}

/// The rest of `self`, and the places. Half of the people have a job.
void Town::write_newcomer(std::size_t index, std::string& body) const {
    const std::size_t hamlet = hamlet_of(index);
    const auto hour = [&](std::size_t usual) { return (usual + hamlet * 7) % 24; };
    body += fmt::format(R"(,"Name":"V{}","Home":"p{}-{}","ShiftStart":{},"ShiftEnd":{},"Bedtime":{},"WakeTime":{})",
                        index, hamlet, index % houses, hour(8), hour(17), hour(22), hour(6));
    if (index % 2 == 0) body += fmt::format(R"(,"Job":"hand","Workplace":"work{}")", index % workplaces);
    body += R"(},"groups":{"Place":[)";
    for (std::size_t place = 0; place < places.size(); ++place) {
        const auto [x, z] = position_of(place, hamlet);
        body += fmt::format(R"({{"id":"p{}-{}","PosX":{},"PosZ":{},{}}},)", hamlet, place, x, z,
                            fmt::format(fmt::runtime(places.at(place).fields), hamlet));
    }
    close_list(body);
    body += ',';
}

/// Each is sent in full at every tenth perception, a little way from where it was the time before.
void Town::write_neighbours(std::size_t index, std::string& body) const {
    const std::size_t first = hamlet_of(index) * (options_.in_sight + 1);
    const std::size_t turn = people_[index].perceptions;
    const double sway = turn / 10 % 2 == 0 ? 0.25 : -0.25;
    const auto out = std::back_inserter(body);
    body += R"("InSight":[)";
    for (std::size_t n = 0; n < options_.in_sight; ++n) {
        const std::size_t other = first + n + (first + n >= index ? 1 : 0);
        if (turn > 0 && n % 10 != turn % 10) {
            fmt::format_to(out, FMT_COMPILE(R"("v{}",)"), other);
            continue;
        }
        // The last hamlet is filled up with people who have no mind.
        const Point at = other < people_.size() ? people_[other].at : position_of(0, hamlet_of(index));
        fmt::format_to(
            out, FMT_COMPILE(R"({{"id":"v{}","Name":"V{}","IsPerson":true,"IsLocal":true,"PosX":{},"PosZ":{}}},)"),
            other, other, at.x + sway, at.z + sway);
    }
    close_list(body);
}

void Town::take_decision(std::size_t index, std::string_view layer, const simdjson::dom::element& decision) {
    if (layer == "Gesture") return;
    Person& person = people_[index];
    Task& task = layer == "Dialogue" ? person.speech : person.deed;
    if (task.decision == std::string_view(decision["id"])) return;
    task = {std::string(decision["id"])};
    const std::string name(decision["name"]);
    ++started_[name];
    if (layer == "Dialogue") {
        task.ends = time() + speaking_seconds;
        return;
    }
    person.heading_for = person.at;
    if (name == "WalkTo") {
        const simdjson::dom::array spot = decision["args"];
        person.heading_for = spot.size() == 2 ? Point{spot.at(0), spot.at(1)}
                                              : position_of(number_after(decision["target"], '-'), hamlet_of(index));
        const double metres = std::hypot(person.heading_for.x - person.at.x, person.heading_for.z - person.at.z);
        task.ends = time() + metres / walking_speed;
    } else if (decision["data"]["seconds"].is_number()) {
        task.ends = time() + double(decision["data"]["seconds"]);
    }
}

}  // namespace wits::load
