### What the server tells a player, and what can go wrong.

## Lines in a room's chat

room-said = { $name }: { $text }
room-voted-out = { $name } was voted out.
room-draining = The server is about to restart. This is the last run.
room-drain-cancelled = The restart is off. Play on.
room-idle = Still there? You will lose your place in { $seconds } s.
room-too-talkative = That was not sent. Wait a moment between messages.
room-too-new = You can vote against those who came before you once you have been here for 3 minutes.
room-host-stays = The host cannot be voted out of their own game.

## Why a connection was closed

closed-left = The other side hung up.
closed-shutting-down = The server is shutting down.
closed-server-full = The server is full. Try again when someone has left.
closed-room-full = That room is full. Choose another, or try again when someone has left.
closed-no-such-room = That room has closed, or the server has restarted. Choose another, or make one.
closed-malformed = The connection was closed because a message was too long or made no sense.
closed-too-slow = The server hung up because this game was too slow to answer.
closed-replaced = Your hero was taken over by a newer connection of yours.
closed-room-failed = The room stopped because of a fault in the server. Join again to get a new one.
closed-password-needed = This server needs a password. Ask its host for it.
closed-wrong-password = That password is wrong. Check it with the server's host.
closed-too-many-guesses = Too many wrong passwords have come from your address. Try again in a minute.
closed-banned = You, or your address, are banned from this server. Only its host can lift the ban.
closed-kicked = The server's host removed you from the game. You may join again.
closed-voted-out = The players in that room voted you out. You can join another.
closed-idle = You were idle for so long that your place was given up. Join again to play on.
closed-crowded = The server has as many players from your address as it allows. Its host can raise --max-per-address.
closed-too-many-rooms = The server has as many rooms as it allows. Join one of them, or try again later.
closed-no-such-map = The server has no such map for that mode. Make a room with another.
closed-flooding = The server hung up because this game sent it far too many messages.
closed-draining = The server is about to restart. Join again in a few minutes.
closed-no-scores = The server could not read its scores. Its log says why.
closed-busy = The server has had too many calls just now, in all or from your address. Try again in a moment.
closed-invite-only = This game is private. Ask its host for the invite, and join with that.
closed-host-left = The host has ended the game.
closed-displaced = A person needed this bot's place.
