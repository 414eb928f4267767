### The controls: what they do, and what keys and buttons are called.

## What a hero does, by its key in the settings file

action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-jump = Jump
action-drop = Drop
action-gun = Gun
action-sword = Sword
action-bow = Bow
action-bomb = Bomb
action-flap = Flap
action-roll = Roll

## Commands, which are the same in every mode

command-pause = Pause
command-chat = Chat
command-scoreboard = Scoreboard
command-watch = Watch another
command-join = Join the couch
# The three quick-chat calls. Each is also what the player says.
call-help = Help!
call-bomb-now = Bomb now!
call-follow-me = Follow me!
command-net-graph = Gauges
command-fullscreen = Fullscreen
command-screenshot = Screenshot
command-restart = Play again
command-select = Select
command-back = Back
