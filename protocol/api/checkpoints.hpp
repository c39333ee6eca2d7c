#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "logic/error.hpp"
#include "world/world.hpp"

namespace wits::api {

struct CheckpointInfo {
    std::string name;
    /// The world's time when it was made.
    double time = 0;
    /// Its share of what the world's checkpoints take in the store.
    std::int64_t bytes = 0;
};

/// Where the checkpoints of one world are kept. A call that throws Error has changed nothing.
class Checkpoints {
public:
    Checkpoints() = default;
    Checkpoints(const Checkpoints&) = delete;
    Checkpoints& operator=(const Checkpoints&) = delete;
    virtual ~Checkpoints() = default;

    /// The oldest first.
    [[nodiscard]] virtual std::vector<CheckpointInfo> list() const = 0;
    /// It replaces any of the same name.
    virtual void keep(const std::string& name, const World& world) = 0;
    /// Of one that is listed.
    [[nodiscard]] virtual WorldState read(const std::string& name) = 0;
    /// Returns whether there was one of that name.
    virtual bool drop(const std::string& name) = 0;
    /// The world is deleted, with all that is stored of it.
    virtual void forget() = 0;

    [[nodiscard]] std::vector<std::string> names() const;
};

/// For a sandbox or a replayed moment, whose memory must not grow.
class NoCheckpoints final : public Checkpoints {
public:
    [[nodiscard]] std::vector<CheckpointInfo> list() const override { return {}; }
    void keep(const std::string& /*name*/, const World& /*world*/) override {
        throw LimitError("a sandbox has no checkpoints");
    }
    [[nodiscard]] WorldState read(const std::string& /*name*/) override { return {}; }
    bool drop(const std::string& /*name*/) override { return false; }
    void forget() override {}
};

/// For a world that has no store.
class CheckpointsInMemory final : public Checkpoints {
public:
    [[nodiscard]] std::vector<CheckpointInfo> list() const override;
    void keep(const std::string& name, const World& world) override;
    [[nodiscard]] WorldState read(const std::string& name) override;
    bool drop(const std::string& name) override;
    void forget() override { kept_.clear(); }

    /// Lists one that was made elsewhere, or gives its state if that is not yet known.
    void learn_of(const std::string& name, WorldState state);

private:
    struct Kept {
        std::string name;
        double time = 0;
        WorldState state;
    };

    std::vector<Kept> kept_;
};

}  // namespace wits::api
