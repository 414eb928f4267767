//! Rules for what a player hears, checked on the embedded files through the real mixer.
//! Time is counted in rendered samples, so a slow machine gets the same result.

mod danger;
mod device;
mod effects;
mod fatigue;
mod goblins;
mod horde;
mod music;
mod own_music;
mod volume;
