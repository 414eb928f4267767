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
action-roll = Hero's move
action-move = Hero's move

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

## Keys, the mouse and the sticks. Other keys are named by the keyboard layout.
## Put no full stop in a name: advice that is short of room is cut at the first.

key-escape = Esc
key-enter = Enter
key-backspace = Backspace
key-tab = Tab
key-space = Space
key-caps-lock = Caps Lock
key-print-screen = Print Screen
key-scroll-lock = Scroll Lock
key-pause = Pause
key-insert = Insert
key-home = Home
key-page-up = Page Up
key-delete = Delete
key-end = End
key-page-down = Page Down
key-num-lock = Num Lock
key-keypad-enter = Keypad Enter
key-menu = Menu
key-left-ctrl = Left Ctrl
key-left-shift = Left Shift
key-left-alt = Left Alt
key-left-gui = Left GUI
key-right-ctrl = Right Ctrl
key-right-shift = Right Shift
key-right-alt = Right Alt
key-right-gui = Right GUI
key-keypad = Keypad { $key }
mouse-left = Click
mouse-middle = Middle click
mouse-right = Right click
mouse-4 = Mouse 4
mouse-5 = Mouse 5
stick-left-hand = Left stick
stick-push-up = Stick up
stick-push-down = Stick down
stick-push-left = Stick left
stick-push-right = Stick right

## A pad's buttons, as they are printed on it

pad-a = A
    .playstation = ✕
pad-b = B
    .playstation = ○
pad-x = X
    .playstation = □
pad-y = Y
    .playstation = △
pad-view = View
    .playstation = Share
pad-start = Start
    .playstation = Options
pad-left-bumper = LB
    .playstation = L1
pad-right-bumper = RB
    .playstation = R1
pad-left-trigger = LT
    .playstation = L2
pad-right-trigger = RT
    .playstation = R2
pad-left-stick = LS
    .playstation = L3
pad-right-stick = RS
    .playstation = R3
pad-up = D-pad ↑
pad-down = D-pad ↓
pad-left = D-pad ←
pad-right = D-pad →

## The keys of an action, in a prompt

# $click is a mouse button's name.
keys-or-click = { $key } or { LOWERCASE($click) }
keys-none = No key
keys-pair = { $first } and { $second }
