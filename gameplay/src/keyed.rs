//! Declares content from one table, so that its list, keys and wire indices cannot disagree.

/// Declares an enum whose variants each have a stable key.
#[macro_export]
macro_rules! keyed_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $key:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[repr(u8)]
        pub enum $name {
            $($(#[$variant_attribute])* $variant,)+
        }

        impl $name {
            pub const ALL: [$name; [$($key),+].len()] = [$($name::$variant),+];

            /// Its name in files, commands, assets and messages. It never changes.
            pub const fn key(self) -> &'static str {
                match self {
                    $($name::$variant => $key,)+
                }
            }

            pub fn from_key(key: &str) -> Option<$name> {
                // Two variants with one key would not compile.
                #[deny(unreachable_patterns)]
                match key {
                    $($key => Some($name::$variant),)+
                    _ => None,
                }
            }

            /// Its position in `ALL`, which holds for one protocol version. Never store it.
            pub const fn index(self) -> u8 {
                self as u8
            }

            pub fn from_index(index: u8) -> Option<$name> {
                $name::ALL.get(usize::from(index)).copied()
            }
        }
    };
}
