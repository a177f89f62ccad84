//! The files of the site and where they go.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use super::{
    bindings::bind,
    file::{File, fingerprint, read_text},
    language::Language,
    lessons, minify,
    page::Page,
    template,
};
use crate::{coach::parse_puzzles, text::t};

/// Copied from `assets/` to the site's top level, where their addresses stay the same.
const FIXED_ASSETS: [&str; 3] = ["icon.svg", "icon-192.png", "icon-512.png"];

/// For wasm-opt. `docs/developing/architecture.md` says what each earns.
const PAGE_FLAGS: [&str; 10] = [
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--converge",
    "--skip-pass=local-cse",
    "--skip-pass=memory-packing",
    "--one-caller-inline-max-function-size=10",
    "--low-memory-unused",
    "--reorder-functions-by-name",
];

/// A browser runs and caches one of these. Each comes with its flags for wasm-opt.
const WORKER_BUILDS: [(&str, &[&str]); 2] =
    [("simd", &["-O3", "--enable-simd"]), ("scalar", &["-O3"])];

pub fn write(wasm: &Path, out: &Path, languages: &[Language]) -> Result<()> {
    let cache_script = read_text("assets/sw.js")?;
    let (mut pages, mut own_lessons, mut manifests) = (Vec::new(), Vec::new(), Vec::new());
    for language in languages {
        pages.push(Page::new(language, languages)?);
        own_lessons.push(lessons(language)?);
        manifests.push(language.speak(|| manifest(language))?);
    }
    let fixed = FIXED_ASSETS
        .iter()
        .map(|name| copy("assets", name))
        .collect::<Result<Vec<_>>>()?;
    let mut files = vec![copy("assets", "worker.js")?, puzzles()?];
    files.extend(bind(wasm, "app", &PAGE_FLAGS)?);
    for (build, flags) in WORKER_BUILDS {
        files.extend(bind(wasm, &format!("worker-{build}"), flags)?);
    }

    // All code lives in a folder named after the whole site's content, so a page can never
    // meet code from another release.
    let html = |release: &str| -> Result<Vec<File>> {
        pages.iter().map(|page| page.file(release)).collect()
    };
    let drafts = html("")?;
    let contents = [&files, &fixed, &own_lessons, &manifests, &drafts].into_iter();
    let contents = contents.flatten().map(|file| &file.bytes[..]);
    let release = fingerprint(contents.chain([cache_script.as_bytes()]));
    for file in files.iter_mut().chain(&mut own_lessons) {
        file.path = format!("{release}/{}", file.path);
    }
    files.extend(fixed);
    let service_workers = WORKER_BUILDS
        .iter()
        .map(|(build, _)| service_worker(&cache_script, build, &release, &files, languages));
    let service_workers = service_workers.collect::<Result<Vec<_>>>()?;

    let all = [
        files,
        own_lessons,
        manifests,
        service_workers,
        html(&release)?,
    ];
    for File { path, bytes } in all.into_iter().flatten() {
        let file = out.join(&path);
        fs::create_dir_all(file.parent().unwrap_or(out))?;
        fs::write(file, bytes).with_context(|| format!("cannot write {path}"))?;
    }
    Ok(())
}

/// The offline cache for browsers that run the worker `build`. All languages share `files`.
fn service_worker(
    script: &str,
    build: &str,
    release: &str,
    files: &[File],
    languages: &[Language],
) -> Result<File> {
    let needed = |path: &&str| !path.contains("worker-") || path.contains(build);
    let paths = files.iter().map(|file| file.path.as_str()).filter(needed);
    let paths = Vec::from_iter(paths).join(" ");
    let folders = Vec::from_iter(languages.iter().map(|it| &*it.folder)).join(" ");
    let slots = [
        ("folders", &*folders),
        ("release", release),
        ("files", &paths),
    ];
    let script = template::fill(script, &slots);
    Ok(File {
        path: format!("sw-{build}.js"),
        bytes: minify::script(&script.context("assets/sw.js is malformed")?)?.into(),
    })
}

fn manifest(language: &Language) -> Result<File> {
    let (name, root) = ("manifest.webmanifest", language.root());
    let text = template::fill(&read_text(format!("assets/{name}"))?, &[("root", root)])?;
    let mut manifest: serde_json::Map<_, _> = serde_json::from_str(&text)?;
    for (field, words) in [
        ("lang", t!(language)),
        ("name", t!(site_name)),
        ("short_name", t!(site_name)),
        ("description", t!(app_description)),
    ] {
        manifest.insert(field.into(), words.into());
    }
    Ok(File {
        path: format!("{}{name}", language.folder),
        bytes: serde_json::to_vec(&manifest)?,
    })
}

fn puzzles() -> Result<File> {
    let text = read_text("content/puzzles.txt")?;
    let puzzles = parse_puzzles(&text).context("content/puzzles.txt is malformed")?;
    ensure!(!puzzles.is_empty(), "content/puzzles.txt holds no puzzles");
    Ok(File {
        path: "puzzles.txt".into(),
        bytes: text.into(),
    })
}

fn lessons(language: &Language) -> Result<File> {
    Ok(File {
        path: format!("{}lessons.bin", language.folder),
        bytes: postcard::to_allocvec(&lessons::all(language)?).map_err(anyhow::Error::msg)?,
    })
}

fn copy(folder: &str, name: &str) -> Result<File> {
    let bytes = fs::read(Path::new(folder).join(name))
        .with_context(|| format!("cannot read {folder}/{name}"))?;
    Ok(File {
        path: name.into(),
        bytes,
    })
}
