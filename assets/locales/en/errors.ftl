### What the server tells a player, and what can go wrong.

## Lines in a room's chat

room-said = { $name }: { $text }
room-voted-out = { $name } was voted out.
room-draining = The server is about to restart. This is the last run.
room-drain-cancelled = The restart is off. Play on.
room-idle = Still there? You will lose your place in { $seconds } s.
room-too-talkative = That was not sent. Wait a moment between messages.
room-chat-logged = This server's host keeps a log of the chat.
room-chat-not-logged = The chat is no longer logged.
# $terms is one of the ban- messages below.
room-muted = That was not sent: the server's host has muted you. { $terms }
room-too-new = You can vote against those who came before you once you have been here for 3 minutes.
room-host-stays = The host cannot be voted out of their own game.

## Why a connection was closed

closed-left = The other side hung up.
closed-shutting-down = The server is shutting down.
closed-server-full = The server is full. Try again when someone has left.
closed-room-full = That room is full. Choose another, or try again when someone has left.
closed-no-such-room = That room has closed. Choose another, or make one.
closed-malformed = The connection was closed because a message was too long or made no sense.
closed-too-slow = The server hung up because this game was too slow to answer.
closed-replaced = Your hero was taken over by a newer connection of yours.
closed-room-failed = The room stopped because of a fault in the server. Join again to get a new one.
closed-password-needed = This server needs a password. Ask its host for it.
closed-wrong-password = That password is wrong. Check it with the server's host.
closed-too-many-guesses = Too many wrong passwords or room codes have come from your address. Try again in a minute.
closed-banned = You, or your address, are banned from this server. Only its host can lift that.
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
closed-no-such-code = No room that is open has that code. Check it with a friend who is in the room.
closed-displaced = A person needed this bot's place.

## Why a server could not be reached

link-unknown-host = No computer called "{ $host }" was found. Check the spelling and your network.
link-silence = Nothing answered at { $address }. Check the address, that the server is running, and that its port is open for UDP. In Docker, publish the port with /udp.
link-not-gobsmack = Something answered, but it is not a Gobsmack server. Check the address and port.
# $terms is one of the ban- messages below.
link-banned = You, or your address, are banned from this server. { $terms }
# It follows link-other-version.
link-run-kept = { $error } The server keeps your run for 10 minutes: join it again to play on.
link-other-version = The server speaks protocol version { $server } and this game speaks version { $client }. Update whichever is older.
link-other-key = The server's key is { $found }, not the expected { $expected }. It was reinstalled, or someone is posing as it. Ask its host which key is right.
link-password-unproven = The server asked for a password, but did not prove that it knows it. The link failed, or someone is posing as the server. The password was not sent.
# Here and below, $cause can come from the system or a library, in its own language.
link-lost = The connection was lost: { $cause }.
link-network = The network could not be used: { $cause }.

## How long a ban or a mute lasts, and why. $length is one of the others.

ban-no-end = Only its host can lift that.
ban-minutes =
    { $count ->
        [one] That ends in { $count } minute.
       *[other] That ends in { $count } minutes.
    }
ban-hours =
    { $count ->
        [one] That ends in { $count } hour.
       *[other] That ends in { $count } hours.
    }
ban-days =
    { $count ->
        [one] That ends in { $count } day.
       *[other] That ends in { $count } days.
    }
ban-reason = { $length } The reason: { $reason }

## Bad addresses, invites and passwords. $text is what was typed, in quotation marks.

address-empty = The address is empty. Give a host, such as example.org, or an invite.
address-too-long =
    { $limit ->
        [one] The address is longer than { $limit } character.
       *[other] The address is longer than { $limit } characters.
    }
address-several-invites = That text holds more than one invite. Copy only the one that you want.
address-shortened = The invite has been shortened. Copy the link itself, not its text.
address-bad-scheme = An invite starts with gobsmack://, not { $text }.
address-bad-host = { $text } is not a host name or an IP address.
address-bad-port = { $text } is not a port. A port is a number from 1 to 65535.
address-bad-fingerprint = The invite is cut short or mistyped: 32 hexadecimal digits should follow the #.
address-bad-room = The room is cut short or mistyped. Copy the whole invite again, or check the code: it is like K7QM-2XRD.
password-invalid = A password is one line of 1 to { $limit } characters.
# Why a game could not be opened or go on.
packet-malformed = a packet was malformed

## Why the local network cannot be searched, or a game announced on it

mdns-loopback = it listens on { $address }, which no other machine can reach
mdns-unusable = mDNS cannot be used: { $cause }
mdns-simulated = the network is a simulated one
# $variable is the name of an environment variable.
mdns-disabled = { $variable } is set

## Hosting a game

hosted-game-name = { $name }'s game
listen-port-in-use = UDP port { $port } is in use. Stop the program that has it, or choose another with --listen.
listen-ports-in-use = UDP ports { $first } to { $last } are all in use. Stop a program that has one.
listen-failed = cannot listen on { $address }: { $cause }
key-file-unreadable = cannot read { $path }
key-file-unwritable = cannot write { $path }
key-file-damaged = { $path } is damaged. Restore it from a backup, or remove it and make a new key
key-file-not-a-key = it does not hold a private key in PKCS #8 PEM form

## The database of scores

database-damaged = { $path } is damaged, and has been left as it is. Restore it from a backup, or move it away to start afresh
database-newer = { $path } is in format { $found }, and this version of Gobsmack reads up to { $known }. It has been left as it is. Update Gobsmack, or restore an older backup
database-disk-full = { $path } cannot be used: the disk is full

## The player's files

favourites-full =
    { $count ->
        [one] You have { $count } favourite. Remove it to add another.
       *[other] You have { $count } favourites. Remove one to add another.
    }
file-unusable = { $path } cannot be used: { $cause }
file-unwritable = { $path } cannot be written: { $cause }

## Why a file cannot be used

file-not-utf8 = it is not UTF-8
file-bad-line = line { $line }: { $cause }
file-other-version = its version is { $found }, and this game reads { $known }
file-bad-server-key = the key of { $address } is not 32 hexadecimal digits
file-bad-secret = it is damaged or from a newer game; delete it to get a new one
file-bad-percentage = { $number } is not a percentage from { $least } to { $most }
file-bad-language = { $language } is not one of { $known }
file-bad-frame-cap = a frame cap is 30 to 500, or 0 for the display's rate, not { $number }
# Here and below, $name is in quotation marks.
file-bad-action = there is no action called { $name }
file-bad-key-name = { $name } is not the name of a key or a button

## Why a music file was skipped

song-silent = it holds no sound
song-unsupported = it is not mp3, FLAC, wav or Ogg Vorbis
song-damaged = it is damaged
