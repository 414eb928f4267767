### What surrounds a game in any mode. A `.title` follows the game's name in the window's title.
### $button is a key or a pad's button, $name is a player's, and $player is a tag such as "P2".

play-starting = Starting…
play-joining = Joining…
# Marks the player's own row or card.
play-you = You
# For a player who is still pressing buttons when the cards appear.
play-wait-to-choose = Wait a moment, and then choose
play-reconnecting = Connection lost. Reconnecting…
    .note = The server or the network is down. You rejoin as soon as it is back. { $button } for the menu.
play-restarting = The server has stopped. Waiting for it…
    .note = Your run is saved, and goes on if it is back within 10 minutes. { $button } for the menu.

## Items of the window's title, which lists them after the mode

play-title-watching = watching
play-title-couch = { $count } on the couch
play-title-scoreboard = scoreboard
play-title-paused = paused
play-title-game-over = game over

## The buttons of the lobby, the pause menu and the results

play-menu-ready = Ready
play-menu-not-ready = Wait for me
play-menu-resume = Resume
play-menu-restart = Play again
play-menu-lobby = Lobby
play-menu-setup = Change game
play-menu-invite = Copy invite
    .copied = Copied!
    .failed = No clipboard
play-menu-hosting = Hosting
play-menu-players = Players
play-menu-scoreboard = Scoreboard
play-menu-drop-out = { $player } drops out
play-menu-leave = Leave

## Lobby

lobby-title = { $mode } lobby, { lobby-ready-count }
lobby-ready-count = { $ready } of { $count } ready
lobby-private = Private room
lobby-public = Public room
lobby-countdown = Starting in { $seconds }
lobby-resuming = The server is back. Your run goes on in { $seconds }
    .note = Your run was saved. It goes on from the start of its wave, with everyone's heroes, builds and score.
    .kept = Not back yet
# $code is like play.example.org/K7QM-2XRD.
lobby-code = Friends can type { $code }
lobby-leader = Leader
lobby-open-seat = Open seat
lobby-guest-join = { $button } to join
lobby-away = Away
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-votes = Vote out: { $votes }/{ $needed }
next-run-heading = The next run
    .title = the next run
next-run-accept = Play this
results-lobby-open = The party is gathering in the lobby.

## Pause

pause-heading = Paused
pause-game-goes-on = The game goes on until everyone has paused.
pause-build = Your build
    .empty = Each wave that you clear adds a card to it.

## Whether a run was saved

# $board is the mode, the difficulty and the number of players.
save-result-ranked = Recorded at rank { $rank } for { $board }
save-result-unranked = Recorded, but not ranked: only bots played
save-result-failed-online = The server could not save this run.
save-result-failed = This run could not be saved. See Scores.

## Chat

chat-box-placeholder-keyboard = Enter sends, Esc cancels
chat-box-placeholder-pad = Say something
chat-box-hint = Press { $button } to chat
# Comes before what the player said.
chat-box-speaker = { $name }:
chat-box-watcher = Watchers cannot chat.

## Who an announcement is from.

server-banner-host = HOST
server-banner-server = SERVER
server-banner-room = ROOM

## Muting and voting

players-heading = Players
    .title = players
players-hint = Muting hides a player's chat from you alone. Everyone sees a vote.
players-alone = Nobody else is here.
players-mute = Mute
players-unmute = Unmute
players-vote = Vote out
players-withdraw-vote = Withdraw
players-watcher = Watchers cannot vote.
players-votes = { $votes } of { $needed } votes
# Over the game, above the name of the player who would be voted out.
players-poll = Vote out? { players-votes }
    .note = Vote in the menu, under Players

## Who has come and gone

roster-joined = { $name } joined
roster-left = { $name } left
roster-paused = { $name } wants to pause

## Scoreboard

scoreboard-column-player = Player
scoreboard-column-build = Build
scoreboard-column-score = Score
scoreboard-column-state = State
scoreboard-column-ping = Ping
scoreboard-paused = Paused
scoreboard-away = Away
scoreboard-down = Down

## Getting a seat. $players is one tag, or several that `seat-hint-list` has joined.

seat-hint-invitation = Another player? { $button } to join
seat-hint-no-pad = { $player } has no pad. Plug one in.
seat-hint-no-pad-or-spare = { $player } has no pad. Plug one in, or press { $button } to join as them.
seat-hint-list = { $players } and { $player }
# $reason is a sentence.
seat-hint-refused = No seat for { $players } yet. { $reason }
seat-hint-watching = Room full: waiting for a seat
seat-hint-full = Room full: no seat yet for { $players }
seat-hint-finding = Finding a seat for { $players }…

## The network graphs

net-graph-ping = ping
net-graph-loss = loss, upward
net-graph-down = down
net-graph-up = up
net-graph-corrections = corrections
net-graph-frame-time = frame time
net-graph-milliseconds = { $value } ms
net-graph-percent = { $value } %
net-graph-kilobytes-a-second = { $value } kB/s
