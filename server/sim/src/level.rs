//! An arena for any mode that has them.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::sync::LazyLock;

use gobsmack_assets::LEVELS;
use gobsmack_protocol::{MapName, Mode};

use crate::map::{LoadTemplate, Map, MapError};
use crate::{siege, warren};

#[derive(Clone, Debug, PartialEq)]
pub struct ArenaMap {
    pub name: MapName,
    pub(crate) layout: Layout,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layout {
    Siege(siege::Level),
    Warren(warren::Level),
}

impl ArenaMap {
    /// The names of a mode's built-in arenas, which are the files in its folder of `assets/levels`.
    pub fn names(mode: Mode) -> Vec<&'static str> {
        let files = LEVELS.get_dir(mode.key()).into_iter().flat_map(|folder| folder.files());
        files.filter_map(|file| file.path().file_stem()?.to_str()).collect()
    }

    pub fn built_in(name: &str) -> Option<ArenaMap> {
        // Baking an arena's routes takes too long to do again at each change of stage.
        static MAPS: LazyLock<HashMap<&str, ArenaMap>> = LazyLock::new(|| {
            let named =
                |mode: Mode| ArenaMap::names(mode).into_iter().map(move |name| (mode, name));
            let load = |(mode, name): (Mode, &'static str)| {
                let file = LEVELS.get_file(format!("{}/{name}.tmx", mode.key()))?;
                Some((
                    name,
                    ArenaMap::read(name, file.contents()).expect("the embedded maps are sound"),
                ))
            };
            Mode::ALL.iter().copied().flat_map(named).filter_map(load).collect()
        });
        MAPS.get(name).cloned()
    }

    /// Where an expedition ends. It is no mode's arena, so the endless waves never come here.
    pub fn throne_room() -> ArenaMap {
        static MAP: LazyLock<ArenaMap> = LazyLock::new(|| {
            let file = LEVELS.get_file("final/throne.tmx").expect("the throne room is embedded");
            ArenaMap::read("throne", file.contents()).expect("the embedded maps are sound")
        });
        MAP.clone()
    }

    pub(crate) fn by_seed(mode: Mode, seed: u64) -> Option<ArenaMap> {
        let names = ArenaMap::names(mode);
        ArenaMap::built_in(names[seed.checked_rem(names.len() as u64)? as usize])
    }

    /// For a map that uses no templates.
    pub fn read(name: &str, tmx: &[u8]) -> Result<ArenaMap, MapError> {
        ArenaMap::read_with(name, tmx, &|_| Err(ErrorKind::NotFound.into()))
    }

    pub fn read_with(
        name: &str,
        tmx: &[u8],
        templates: LoadTemplate,
    ) -> Result<ArenaMap, MapError> {
        let layout = match Map::read(tmx, templates)? {
            map if map.has("tileset") => Layout::Warren(warren::Level::from_map(&map)?),
            map if map.has("scenery") => Layout::Siege(siege::Level::from_map(&map)?),
            _ => return Err(MapError::NoMode),
        };
        Ok(ArenaMap { name: MapName::new(name), layout })
    }

    pub fn mode(&self) -> Mode {
        match self.layout {
            Layout::Siege(_) => Mode::Siege,
            Layout::Warren(_) => Mode::Warren,
        }
    }
}
