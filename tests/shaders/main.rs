//! Translates every shader to HLSL as wgpu's Direct3D 12 back end does. `scripts/check-shaders` compiles the result.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use naga::back::{hlsl, pipeline_constants};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Module, ShaderStage, TypeInner};

const SHADERS: &str = "crates/render/src/shaders";

/// Each module with a name, put together as in the renderer's `pipelines.rs`, in every variant.
fn modules() -> Vec<(String, String)> {
    let read = |name: &str| fs::read_to_string(format!("{SHADERS}/{name}.wgsl")).unwrap();
    let names = |folder: &str| -> BTreeSet<String> {
        let paths = fs::read_dir(format!("{SHADERS}/{folder}")).unwrap().map(|file| file.unwrap().path());
        let stem = |path: PathBuf| format!("{folder}{}", path.file_stem().unwrap().to_str().unwrap());
        paths.filter(|path| path.is_file()).map(stem).collect()
    };
    let scenery: String = names("scenery/").iter().map(|name| read(name)).collect();
    let mut modules = vec![("egui".to_owned(), fs::read_to_string(egui_shader()).unwrap())];
    for name in names("").into_iter().chain(names("scenes/")) {
        let (shared, variants) = match name.as_str() {
            "common" | "sprite" => continue,
            "backdrop" | "post" => (String::new(), &[false, true][..]),
            _ if name.starts_with("scenes/") => (scenery.clone(), &[false][..]),
            _ => (read("sprite"), &[false, true][..]),
        };
        let parts = read("common") + &shared + &read(&name);
        for (direct, &variant) in variants.iter().flat_map(|variant| [(false, variant), (true, variant)]) {
            let constants =
                format!("const DIRECT = {direct}; const VARIANT = {variant}; const STRUCK = 0.25;");
            let name = format!("{}-{}{}", name.replace('/', "-"), u8::from(direct), u8::from(variant));
            modules.push((name, constants + &parts));
        }
    }
    modules
}

fn egui_shader() -> PathBuf {
    let arguments = ["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let egui = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "egui-wgpu");
    Path::new(egui.unwrap()["manifest_path"].as_str().unwrap()).with_file_name("src/egui.wgsl")
}

/// As `create_pipeline_layout` in wgpu-hal. naga's defaults are the same in the rest.
fn options(module: &Module) -> hlsl::Options {
    let mut options = hlsl::Options { fake_missing_bindings: false, ..Default::default() };
    let [mut buffers, mut textures] = [0, 0];
    let next = |count: &mut u32| {
        *count += 1;
        hlsl::BindTarget { register: *count - 1, ..Default::default() }
    };
    for (_, global) in module.global_variables.iter() {
        let Some(binding) = global.binding else { continue };
        let target = match (global.space, &module.types[global.ty].inner) {
            (AddressSpace::Uniform, _) => next(&mut buffers),
            (_, TypeInner::Sampler { .. }) => {
                let key = hlsl::SamplerIndexBufferKey { group: binding.group };
                options.sampler_buffer_binding_map.insert(key, next(&mut textures));
                hlsl::BindTarget { space: 255, ..Default::default() }
            }
            _ => next(&mut textures),
        };
        options.binding_map.insert(binding, target);
    }
    options.special_constants_binding = Some(next(&mut buffers));
    options.sampler_heap_target.comparison_samplers =
        hlsl::BindTarget { register: 2048, ..Default::default() };
    options
}

#[test]
fn every_shader_translates_to_hlsl() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hlsl");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let mut written = BTreeSet::new();
    for (name, source) in modules() {
        let module = naga::front::wgsl::parse_str(&source)
            .unwrap_or_else(|error| panic!("{name}: {}", error.emit_to_string(&source)));
        let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module).unwrap();
        let fragments = module.entry_points.iter().filter(|entry| entry.stage == ShaderStage::Fragment);
        let first_fragment =
            &fragments.clone().next().unwrap_or_else(|| panic!("{name} shades nothing")).name;
        let vertex = ["sprite", "tiles", "whole_screen", "vs_main"]
            .into_iter()
            .find_map(|name| module.entry_points.iter().find(|entry| entry.name == name));
        for entry in fragments.chain([vertex.unwrap()]) {
            let (stage, is_vertex) = (entry.stage, entry.stage == ShaderStage::Vertex);
            let fragment = hlsl::FragmentEntryPoint::new(&module, first_fragment).filter(|_| is_vertex);
            let only = Some((stage, entry.name.as_str()));
            let (part, info) =
                pipeline_constants::process_overrides(&module, &info, only, &Default::default()).unwrap();
            let pipeline = hlsl::PipelineOptions { entry_point: Some((stage, entry.name.clone())) };
            let mut text = String::new();
            let reflection = hlsl::Writer::new(&mut text, &options(&module), &pipeline).write(
                &part,
                &info,
                fragment.as_ref(),
            );
            let function = reflection.unwrap().entry_point_names.remove(0).unwrap();
            if written.insert(text.clone()) {
                let profile = if is_vertex { "vs" } else { "ps" };
                fs::write(folder.join(format!("{name}.{profile}.{function}.hlsl")), text).unwrap();
            }
        }
    }
}
