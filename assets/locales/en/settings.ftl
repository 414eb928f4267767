### The settings. A `.title` follows the game's name in the window's title.

settings-heading = Settings
    .title = settings

settings-hint = Each change applies at once, and is saved.
settings-group-player = Player
settings-group-sound = Sound
settings-group-picture = Picture
settings-group-system = System
settings-group-comfort = Comfort

## Rows. The note of the one that is selected shows under them.

settings-name = Name
    .note = What other players call you. In the middle of a game, it changes with the next one that you join.
settings-controls = Controls
    .note = Put each mode's actions on other keys, mouse buttons or pad buttons.
    .open = Change
settings-fire = Fire
    .note = With Toggle, one press starts the gun and the next stops it. With Automatic, it fires while a goblin is near. In Warren it is the sword.
    .hold = Hold
    .toggle = Toggle
    .automatic = Automatic
settings-rumble = Rumble
    .note = A pad shakes with blows and blasts.
settings-music = Music
    .note = The soundtrack, or any mp3, wav and ogg files that you put in the music folder
    .note-with-folder = { settings-music.note }: { $folder }
settings-effects = Effects
    .note = Weapons, goblins and menus.
settings-display = Display
    .note = F11 also switches, at any time.
    .fullscreen = Fullscreen
    .window = Window
settings-vsync = Vsync
    .note = On, the picture never tears. Off, it can answer your hands a little sooner.
settings-frame-cap = Frame cap
    .note = The most frames a second. A low cap saves power, and the game runs at the same speed.
    .value =
        { $rate ->
            [0] The display's
           *[other] { $rate }
        }
settings-shake = Shake
    .note = How far the picture shakes with blows and blasts.
settings-flashes = Flashes
    .note = The whole screen flashes for a bomb or a wound, at most twice a second.
settings-text-size = Text size
    .note = Words grow on every screen, as far as there is room.
settings-damage-numbers = Damage numbers
    .note = Each of your hits shows what it did.
settings-language = Language
    .note = All but English are model-translated, and no native speaker has checked them.
    .system = The system's
settings-invite-links = Invite links
    .note = A click on a gobsmack:// link opens this game, which asks before it joins.
settings-solo-speed = Solo speed
    .note = Slows a solo game, from the next one that you start. A slowed run is not ranked, and earns no feats.

## Values that several rows share

settings-percent =
    { $percent ->
        [0] Off
       *[other] { $percent }%
    }

## Changing the name

rename-heading = Your name
    .title = your name
rename-placeholder = Your name
rename-hint = Other players and the leaderboards show it.
rename-empty = A name needs at least one letter.

## Controls. $action is something that a hero does, such as "Jump".

# $selected is the label of the selected button.
controls-heading = Controls
    .title = { $mode } controls, at { $selected }, { $conflicts } in conflict
controls-hint = Choose a place to change it. The left stick always moves, and the right aims.
controls-column-keyboard = Keys and mouse
controls-column-pad = Pad
controls-reset = Reset
controls-reset-all = Reset all
# Replaces the label of a reset until it is chosen again.
controls-confirm = Sure?
controls-listening = Press…
controls-press-key = Press a key or a mouse button for { $action }. Cancelling in { $seconds } s
    .or-remove = Press a key or a mouse button for { $action }, or the same one to remove it. Cancelling in { $seconds } s
controls-press-pad = Press a pad's button for { $action }. Cancelling in { $seconds } s
    .or-remove = Press a pad's button for { $action }, or the same one to remove it. Cancelling in { $seconds } s
controls-unbound = { $action } has nothing to set it off.
controls-conflict = { $button } is both { $action } and { $other }.
