//! Any text that is accepted as an address means the same when it is written out again.
#![no_main]

use gobsmack_transport::Address;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(address) = text.parse::<Address>() {
        let again: Address = address.as_typed().parse().expect("it reads its own writing");
        assert_eq!(
            (again.authority(), again.fingerprint),
            (address.authority(), address.fingerprint)
        );
    }
});
