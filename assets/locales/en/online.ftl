### Finding, joining and hosting games. A `.title` follows the game's name in the window's title.
### $address is a host and a port, and $reason is an error's own message.

## Join

join-heading = Join a game
    .title =
        { $count ->
            [one] join a game, { $count } server, { $answering } answering, { $starred } starred
           *[other] join a game, { $count } servers, { $answering } answering, { $starred } starred
        }
join-hint = Type a server's address or a room's code, or paste an invite.
# The button that opens the on-screen keyboard.
join-type = Type
join-unsaved = Servers are not being saved. { $reason }
join-take-links = Open invite links
    .done = Invite links now open this game. Settings can undo that.
join-looking = Looking for games on this network…
join-not-looking = Not looking for games on this network: { $reason }.
join-empty = No servers yet
    .note = Open games on this network appear here, and so do servers that you have played on.

## A server in the Join screen's list

join-open-hint = See this server's rooms
join-star-hint = Add to favourites
join-unstar-hint = Remove from favourites
join-forget-hint = Forget that you played here
join-nearby = On this network
join-favourite = Favourite
join-recent = Recent
join-asking = Asking…
join-no-answer = No answer
join-other-version = Another version
join-full =
    { $count ->
        [one] { $count } player, full
       *[other] { $count } players, full
    }

## Following a gobsmack:// link. $name is the player's own.

link-heading = Join this game?
    .title = join { $address }?
link-to-server = This link leads to the server at { $address }. { link-privacy }
link-to-public-room = This link leads to a public room at { $address }. { link-privacy }
link-to-coded-room = This link leads to a private room at { $address }. { link-privacy }
# $settings is the room's mode, difficulty and map.
link-to-private-room = This link leads to a private room ({ $settings }) at { $address }. { link-privacy }
link-privacy = If you join, its host will see your IP address and your name, { $name }. Nothing has been sent yet.
link-refuse = Do not join

## A server's password

password-heading = Password
    .title = password needed
    .title-refused = password refused
password-hint = { $address } needs a password. Ask its host for it.
password-placeholder = Password
password-submit = Enter

## A server whose key has changed

new-key-heading = This server's key has changed
    .title = the key has changed
new-key-advice = Either it was reinstalled, or someone is posing as it. Trust the new key only if its host confirms it: it is the end of the server's invite, after the #. Nothing has been sent to it.
# Beside the key that the invite gave.
new-key-expected = Expected
# Beside the key that was remembered.
new-key-last-time = Last time
new-key-now = Now
new-key-refuse = Do not connect
new-key-trust = Trust the new key

## Why a game could not be joined, or has ended

notice-not-connected = Not connected
    .title = not connected
notice-not-hosting = Not hosting
    .title = not hosting
notice-stopped = Game stopped
    .title = game stopped
notice-no-seat = No seat there
    .title = no seat there
notice-removed = Out of the room
    .title = out of the room
notice-invite-only = By invite only
    .title = by invite only
notice-host-left = The host has left
    .title = the host has left
notice-rooms = Rooms
notice-try-again = Try again
notice-edit-address = Edit address
notice-enter-invite = Enter an invite
notice-join-another = Join another

## A server's rooms

rooms-connecting = Connecting…
rooms-count =
    { $count ->
        [one] { $count } public room
       *[other] { $count } public rooms
    }
rooms-not-answering = { $address } is not answering. Still trying…
rooms-quick-play = Quick play
rooms-any-mode = Any mode
rooms-make = Make a room
rooms-room = Room { $number }
# $name is the player who has been there longest.
rooms-room-with = Room { $number }, with { $name }
rooms-own = Your place is being kept here
    .waiting = Waiting for you
rooms-return = Rejoin
rooms-in-lobby = In the lobby
rooms-empty = No public rooms yet
    .note = Quick play opens one, and others can drop in.

## Making a room on a server, or hosting a game

make-room-heading = Make a room
    .title = make a room
make-room-submit = Make it
make-room-host-heading = Host a game
    .title = host a game
make-room-host-submit = Host it
make-room-privacy = Who can join
make-room-hosted =
    .who = Only those with your invite can join
    .note = The game runs on this machine.
make-room-private = Private
    .who = Only those with its invite can join
    .note = Copy its invite, or read out its code, in the lobby.
make-room-public = Public
    .who = Anyone on this server can join
    .note = It is shown in the list of rooms.

## How a host's friends get in

hosting-heading = Invite your friends
    .title-open = hosting on port { $port }, open
    .title-far = hosting on port { $port }, reached from outside
    .title-by-invite = hosting on port { $port }, by invite
hosting-copy = Copy this invite
hosting-type-address = Type the public address
hosting-open = Open to the local network
hosting-copied = Copied the invite for { $address }
hosting-no-clipboard = The clipboard cannot be used: { $reason }

hosting-near = Friends on this network
hosting-near-send = Send them this invite, to paste into Join.
hosting-near-no-network = This machine is on no network, so the invite works only here.
# --listen is an option on the command line.
hosting-near-loopback = With that --listen, the invite works only on this machine.
hosting-near-closed = Only those who hold an invite get in.
    .note = Open the game to the local network, and anyone on it sees it in Join and needs no invite.
hosting-near-open-here = Games on this machine need no invite.
hosting-near-open = Anyone on this network can get in.
hosting-near-announced = They see the game in Join. Everyone else needs an invite.
hosting-near-unannounced = They must type the address, since { $reason }.

hosting-far = Friends elsewhere

hosting-far-intro = To let them in, your router must open a port for this game. The game can ask it to, and closes the port again at the end.
hosting-router-ask = Ask the router
hosting-router-asking = Asking the router…
hosting-router-agreed = The router agreed. Send your friends this invite.
hosting-router-needless = This machine has a public address. Send your friends this invite.
hosting-router-refused = The router refused.
hosting-router-silent = The router did not answer.
hosting-router-shared = Your router has no public address, so it cannot let friends in. Most likely your provider shares one among its customers.
hosting-far-forward = On its page, allow UPnP. Or forward UDP port { $port } to { $ip }, and type your public address here.
hosting-move = Move the party
    .note = Or play in a private room on { $server }. Everyone here goes with you, and a new run begins.
    .no-server = With a favourite server in Join that has room and no password, you could move the party there.
hosting-ipv6 = Copy IPv6 invite
    .note = It works for friends who have IPv6, if your router lets them in.

hosting-address-heading = Your public address
    .title = your public address
hosting-address-hint = Type the IP address or host name that friends reach you at. Leave it empty for none.
hosting-address-submit = Copy invite
hosting-address-is-local = { $host } would send friends to their own machines.

## A host who is about to leave

end-game-heading = End the game for everyone?
    .title = end the game for everyone?
end-game-warning =
    { $count ->
        [one] You are the host, so this game runs on your machine. If you go, it ends for { $count } other player as well.
       *[other] You are the host, so this game runs on your machine. If you go, it ends for { $count } other players as well.
    }
end-game-stay = Keep playing
end-game-leave = End it
end-game-quit = End it and quit
