### The `gobsmack` command: its help, and what it prints in a terminal.

help-gobsmack = A drop-in co-op arcade game: 1 to 8 players survive waves of goblins
option-invite = A gobsmack:// link, as a browser passes it. The game asks before it joins
option-name = The name that other players see. Bots have their own [default: the one in Settings]
option-frame-log = Writes what each frame cost to this file, as CSV
help-solo = Plays alone, with no network
help-host = Plays on this machine, and prints an invite for friends
help-join = Plays on a server
option-address = A host, host:port or invite
option-join-mode = Looks for a room of this mode, or opens one [default: any]
help-bots = Sends bots to play on a server. Needs no display
help-completions = Prints a shell's completions for this program
option-bots-mode = Looks for rooms of this mode, or opens them [default: any]
option-count = How many bots to send
option-seconds = How long they play [default: until Ctrl-C]
option-json = Prints one JSON object
option-password = The server's password, if it has one
option-bots = How many bot teammates to have
option-lag = Plays over a link with this round trip, give or take 2/15 of it each way
option-loss = Loses this share of the packets, each way
option-continue = Continues the run that was saved last, or that of --mode
option-hero = The hero to play this once, by name in lower case [default: the one last chosen]
option-autoplay = A bot plays your hero while you watch. The run is not ranked
option-listen = Where to listen for UDP [default: port 24625 of every address, or the next that is free]
option-mode = expedition, siege, skyway or warren [default: the arena's, or siege]
option-difficulty = easy, normal or hard
option-arena = An arena's name, or the path of a Tiled map [default: by the seed]
option-seed = Makes the games repeatable [default: random]
option-practice = Lets nobody fall, and keeps this many goblins alive in place of any waves
option-objective = Sets this objective in every wave. It is not ranked
option-stage = Starts an expedition at this stage, with the picks of those before it. It is not ranked
option-wave = Starts at this wave or level, with any picks that were missed. Earns no feats

## Errors and warnings. $cause can come from the system or a library.

terminal-not-a-link = it is neither a command nor a gobsmack:// invite
terminal-bad-amount = give a number from 0 to { $most } ({ $unit })
terminal-local-invite = this invite works only on this machine
terminal-disk-silent = the disk did not answer, so the last run may not be saved
terminal-sound-lost = playing without sound for now: { $cause }
terminal-no-sound = playing without sound: { $cause }
terminal-no-display = there is no display to open a window on
terminal-no-pads = playing without gamepads: { $cause }
terminal-bad-pad = a gamepad cannot be used: { $cause }
terminal-no-vsync = vsync cannot be changed: { $cause }
terminal-no-such-hero = the heroes are { $known }
terminal-no-heroes = Skyway has planes, and no heroes to choose from
terminal-hero-not-in-warren = Warren's heroes are { $known }
terminal-hero-locked = { $hero } is locked until you have done the feat { $feat }: { $task }
terminal-no-save = there is no saved run to continue
terminal-not-endless = an expedition takes --stage, not --wave or --practice
terminal-no-stages = --stage is for an expedition, and { $mode } has no stages
terminal-objective-in-practice = --objective needs waves, and practice has none
terminal-unsuitable-objective = { $mode } does not have the objective { $objective }
terminal-other-mode = that arena is for { $arena }, and the mode is { $wanted }
terminal-no-such-arena = the arena { $name } is neither a file nor one of { $known }
