### Words that several screens share.

language-name = English
thousands-separator = ,
decimal-separator = .
player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

mode-siege = Siege
mode-skyway = Skyway
mode-warren = Warren
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
arena-forge = Forge
arena-foundry = Foundry
arena-gatehouse = Gatehouse
arena-gorge = Gorge
arena-pass = Pass
arena-ramparts = Ramparts
arena-burrow = Burrow
arena-grotto = Grotto
arena-vault = Vault
arena-throne = Throne
any-map = Any map
ping-milliseconds = { $ping } ms

## The window's title. A screen's `.title` attribute, or its `-title` message, is the subtitle.

window-title = Gobsmack
    .with-subtitle = { window-title }: { $subtitle }

## Buttons

common-back = Back
common-cancel = Cancel
common-chat = Chat
common-done = Done
common-join = Join
common-main-menu = Main menu
common-paste = Paste
common-quit = Quit
common-scores = Scores
common-settings = Settings

## The on-screen keyboard. A page has 43 characters, which fill rows of 12.
## Its `.name` is on the key that turns to it.

keyboard-page-lower = 1234567890-:qwertyuiop/#asdfghjkl.,'zxcvbnm
    .name = abc
keyboard-page-upper = !@$%&*()+=_;QWERTYUIOP[]ASDFGHJKL?~"ZXCVBNM
    .name = ABC
keyboard-page-accents = áàâäãåæçčéèêëíìîïłñóòôöõøœřšßúùûüýž<>{ "{}" }|\^`
    .name = áéñ

## What a pad's buttons do on the on-screen keyboard. Each follows the name of its button.

keyboard-hint-type = Type
keyboard-hint-delete = Delete
keyboard-hint-space = Space
keyboard-hint-more = More

## Toasts and warnings, over any screen. $reason is an error's own message.

toast-bad-invite = That invite cannot be followed. { $reason }
toast-link-in-game = Leave this game first, and then follow the invite again.
toast-links-unchanged = What opens invite links was not changed: { $reason }
toast-party-moved = The host has moved the party to { $address }
toast-nothing-saved = You can play, but nothing is saved: { $reason }
toast-run-unsaved = This run is not being saved, so it cannot be continued later: { $reason }
toast-unknown-pad = The gamepad "{ $name }" is not a known one, so it has the usual layout. If that is wrong, change its controls in Settings, or map it in SDL_GAMECONTROLLERCONFIG.
# $file is the first music file that could not be played.
toast-skipped-music =
    { $count ->
        [1] Skipped { $file }: { $reason }
       *[other] Skipped { $count } files, such as { $file }: { $reason }
    }
toast-screenshot-saved = Screenshot saved as { $file }
# The attributes are its reasons.
toast-screenshot-failed = The screenshot was not saved: { $reason }
    .no-home = there is no home folder
    .folder = cannot write in { $folder }
    .file = cannot write { $file }
warning-feats-unsaved = Feats are not being saved. { $reason }
warning-settings-unsaved = Settings are not being saved. { $reason }
bot-name = { $name } (bot)
switch-on = On
switch-off = Off
