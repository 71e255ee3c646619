//! Printing and a clock. WebAssembly has neither, so there `run.mjs` lends them.

#[cfg(target_arch = "wasm32")]
mod platform {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        #[link_name = "print"]
        fn print_bytes(start: *const u8, len: usize);
        pub safe fn seconds() -> f64;
    }

    pub fn print(line: &str) {
        // SAFETY: the host reads just these bytes.
        unsafe { print_bytes(line.as_ptr(), line.len()) }
    }

    /// Called before `main`.
    #[unsafe(no_mangle)]
    extern "C" fn print_panics() {
        std::panic::set_hook(Box::new(|panic| print(&panic.to_string())));
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub fn seconds() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64()
    }

    pub fn print(line: &str) {
        println!("{line}");
    }
}

pub use platform::{print, seconds};
