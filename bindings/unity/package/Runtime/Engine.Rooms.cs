#nullable enable

using System.Collections.Generic;
using static Dreamduel.Abi;
using static Dreamduel.Results;

namespace Dreamduel
{
    // Rooms: a lobby, retries, presence and timeouts around either game. Times are in milliseconds.
    public static partial class Engine
    {
        /// <summary>Opens a room, with the host in seat 0 and a secure random secret.</summary>
        public static Room NewRoom(RoomOptions options, long nowMs)
        {
            var json = Bytes.Json(options, nameof(options));
            var status = dreamduel_new_room(json.Data, json.Length, nowMs, out var output, out var error);
            return TakeRoom(status, output, error);
        }

        /// <summary>Applies a player's command. The step holds the next room.</summary>
        public static RoomStep ApplyCommand(Room room, string playerId, RoomCommand command, long nowMs)
        {
            var id = Bytes.Text(playerId, nameof(playerId));
            var json = Bytes.Json(command, nameof(command));
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_apply_command(
                opened.Pointer, id.Data, id.Length, json.Data, json.Length, nowMs,
                out var output, out var duplicate, out var error);
            return new RoomStep(TakeRoom(status, output, error), duplicate != 0);
        }

        /// <summary>Brings presence up to date, and makes at most one bot move.</summary>
        public static RoomStep TickRoom(Room room, long nowMs)
        {
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_tick_room(opened.Pointer, nowMs, out var output, out var error);
            return new RoomStep(TakeRoom(status, output, error), duplicate: false);
        }

        /// <summary>What a player sees. Null, or a player without a seat, is a spectator.</summary>
        public static RoomView SanitizeRoom(Room room, string? playerId)
        {
            var id = playerId == null ? default : Bytes.Text(playerId, nameof(playerId));
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_sanitize_room(opened.Pointer, id.Data, id.Length, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadRoomView);
        }

        /// <summary>What has happened in the current game after that version, as the player may know it.</summary>
        public static IReadOnlyList<GameEvent> RoomEvents(Room room, string? playerId, long sinceVersion)
        {
            var id = playerId == null ? default : Bytes.Text(playerId, nameof(playerId));
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_room_events(
                opened.Pointer, id.Data, id.Length, sinceVersion, out var output, out var error);
            return TakeJson(status, output, error, node => node.KnownItems(Readers.TryReadGameEvent));
        }

        /// <summary>The cards that the room plays with. Anyone may see them.</summary>
        public static IReadOnlyList<CardInfo> RoomCatalog(Room room)
        {
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_room_catalog(opened.Pointer, out var output, out var error);
            return TakeJson(status, output, error, node => node.KnownItems(Readers.TryReadCardInfo));
        }

        /// <summary>What a host needs in order to store and schedule a room.</summary>
        public static RoomInfo RoomInfo(Room room)
        {
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_room_info(opened.Pointer, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadRoomInfo);
        }

        /// <summary>The room's finished game, which is for the host only; null until it is over.</summary>
        public static Match? RoomMatch(Room room)
        {
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_room_match(opened.Pointer, out var output, out var error);
            return TakeJson(status, output, error, node => node.IsNull ? null : Readers.ReadMatch(node));
        }

        /// <summary>A user's statistics (null before their first match) with one more match.</summary>
        public static UserStats AddMatch(UserStats? stats, Match match, string userId)
        {
            var before = stats == null ? default : Bytes.Json(stats, nameof(stats));
            var json = Bytes.Json(match, nameof(match));
            var id = Bytes.Text(userId, nameof(userId));
            var status = dreamduel_add_match(
                before.Data, before.Length, json.Data, json.Length, id.Data, id.Length, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadUserStats);
        }

        /// <summary>The room as compact bytes, secrets and credentials included.</summary>
        public static byte[] SaveRoom(Room room)
        {
            using var opened = RoomHandle.Open(room);
            var status = dreamduel_save_room(opened.Pointer, out var output, out var error);
            return TakeBytes(status, output, error);
        }

        /// <summary>Opens a saved room, checking its checksum and its invariants, and replaying its game.</summary>
        public static Room LoadRoom(byte[] save)
        {
            var bytes = Bytes.Raw(save, nameof(save));
            var status = dreamduel_load_room(bytes.Data, bytes.Length, out var output, out var error);
            return TakeRoom(status, output, error);
        }
    }
}
