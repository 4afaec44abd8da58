//! Drawing to memory, and from there to PNG.

use anyhow::Result;
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::Gpu;

pub struct Picture {
    size: [u32; 2],
    rgb: Vec<u8>,
}

impl Gpu {
    pub fn target(&self, [width, height]: [u32; 2], format: TextureFormat) -> wgpu::Texture {
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("capture"),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
            view_formats: &[],
        })
    }

    /// Runs `draw` on a new target, which has four bytes a pixel, and waits for the result.
    pub fn capture(
        &self,
        [width, height]: [u32; 2],
        format: TextureFormat,
        draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::TextureView),
    ) -> Result<Picture> {
        let texture = self.target([width, height], format);
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("capture"),
            size: u64::from(stride) * u64::from(height),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        draw(&mut encoder, &texture.create_view(&Default::default()));
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;

        let [red, blue] = if format == TextureFormat::Bgra8Unorm { [2, 0] } else { [0, 2] };
        let mut rgb = Vec::with_capacity(width as usize * height as usize * 3);
        for row in buffer.get_mapped_range(..)?.chunks(stride as usize) {
            for pixel in row[..width as usize * 4].chunks_exact(4) {
                rgb.extend_from_slice(&[pixel[red], pixel[1], pixel[blue]]);
            }
        }
        Ok(Picture { size: [width, height], rgb })
    }
}

impl Picture {
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.rgb));
        written.expect("the picture has its size, and memory takes any write");
        bytes
    }
}
