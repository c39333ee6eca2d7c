using System;

namespace Wits
{
    /// <summary>Someone did something, or a value changed. FAtiMA's text, "Event(Action-End, ...)", converts to it.</summary>
    public sealed class GameEvent
    {
        GameEvent(JsonObject json) { Json = json; }

        internal JsonObject Json { get; }

        /// <summary>An event in FAtiMA's notation.</summary>
        public static implicit operator GameEvent(string text) => new GameEvent(new JsonObject { ["event"] = text });

        /// <summary>The subject has done this. The target may be null.</summary>
        public static GameEvent Action(string subject, string action, string target = null, params Value[] args) =>
            new GameEvent(new JsonObject { ["subject"] = subject, ["action"] = action, ["target"] = target, ["args"] = args.Clone() });

        /// <summary>The subject has begun to do this.</summary>
        public static GameEvent Start(string subject, string action, string target = null, params Value[] args) =>
            Action(subject, action, target, args).With("type", "Action-Start");

        /// <summary>The belief property(args) has this value now.</summary>
        public static GameEvent Change(string property, Value value, params Value[] args) =>
            new GameEvent(new JsonObject { ["property"] = property, ["value"] = value.Exists ? value : "-", ["args"] = args.Clone() });

        /// <summary>The same event at a place, so that only the minds that could sense it do.</summary>
        public GameEvent At(double x, double z) => Copy("at", new Value[] { x, z });
        /// <summary>The same with a height.</summary>
        public GameEvent At(double x, double y, double z) => Copy("at", new Value[] { x, y, z });
        /// <summary>The same event, hidden from these minds by a wall.</summary>
        public GameEvent Blocked(params string[] minds) => Copy("blocked", minds.Clone());
        /// <summary>The same event, heard by these minds only from a quarter as far, as through a wall.</summary>
        public GameEvent Muffled(params string[] minds) => Copy("muffled", minds.Clone());
        /// <summary>The same event, not heard at all by these minds.</summary>
        public GameEvent Deaf(params string[] minds) => Copy("deaf", minds.Clone());
        /// <summary>The same event with one more field, such as sound, smell, light or visible.</summary>
        public GameEvent With(string key, Value value) => Copy(key, value);

        GameEvent Copy(string key, object value) => new GameEvent(Json.With(key, value));
    }

    /// <summary>What a player says to a mind. A string converts to it, as typed words.</summary>
    public sealed class Remark
    {
        Remark(JsonObject json) { Json = json; }
        Remark(string key, object value) : this(new JsonObject { [key] = value ?? throw new ArgumentNullException(key) }) { }

        internal JsonObject Json { get; }

        /// <summary>Words that the player typed.</summary>
        public static implicit operator Remark(string text) => new Remark("text", text);

        /// <summary>Picks a choice by its number, from 1.</summary>
        public static Remark Choice(int number) => new Remark("choice", number);
        /// <summary>Picks a choice by its id.</summary>
        public static Remark Choice(string id) => new Remark("choice", id);
        /// <summary>Starts the conversation of this name, or else the first that fits.</summary>
        public static Remark Open(string conversation = null) => new Remark("open", conversation ?? (object)true);
        /// <summary>Asks for the next line of a paced speech.</summary>
        public static Remark Next { get; } = new Remark("next", true);
        /// <summary>Goes back to the last choices.</summary>
        public static Remark Back { get; } = new Remark("back", true);
        /// <summary>Walks away.</summary>
        public static Remark Leave { get; } = new Remark("leave", true);

        /// <summary>The same, from a player who speaks this language, such as pt-BR.</summary>
        public Remark In(string language) => new Remark(Json.With("language", language));
        /// <summary>The same, but perhaps meant for someone else, so that the mind takes only exact phrases.</summary>
        public Remark Overheard() => new Remark(Json.With("overheard", true));
        /// <summary>The same, answered one line for each Next, or with false all at once.</summary>
        public Remark Paced(bool paced = true) => new Remark(Json.With("paced", paced));
    }
}
