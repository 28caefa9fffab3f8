//! The files of `data/`, which the build has compressed.

/// The bytes of one file. It takes some milliseconds, so it belongs in a `LazyLock`.
macro_rules! inflate {
    ($name:literal) => {
        miniz_oxide::inflate::decompress_to_vec(include_bytes!(concat!(
            env!("OUT_DIR"),
            "/",
            $name
        )))
        .expect("the build compressed it")
    };
}

pub(crate) use inflate;
