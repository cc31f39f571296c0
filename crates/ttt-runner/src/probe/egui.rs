// The build adds this to the end of a program that uses eframe, and has it start the window.
// It describes the window from the tree that egui makes for screen readers, and from painted text.
#[allow(warnings)]
mod ttt_probe {
    use std::io::{BufRead, BufReader};
    use std::{env, fs, thread};

    use eframe::egui::accesskit::{Role, Toggled};
    use eframe::egui::{Context, FullOutput, Plugin, Shape};

    pub(super) fn run_native(
        name: &str,
        options: eframe::NativeOptions,
        create: eframe::AppCreator<'_>,
    ) -> eframe::Result {
        eframe::run_native(
            name,
            options,
            Box::new(|creation| {
                if let Ok(folder) = env::var("TTT_PROBE") {
                    let (context, requests) =
                        (creation.egui_ctx.clone(), fs::File::open(format!("{folder}/ask"))?);
                    context.enable_accesskit();
                    context.add_plugin(Probe { folder });
                    thread::spawn(move || {
                        BufReader::new(requests).lines().for_each(|_| context.request_repaint())
                    });
                }
                create(creation)
            }),
        )
    }

    struct Probe {
        folder: String,
    }

    impl Plugin for Probe {
        fn debug_name(&self) -> &'static str {
            "ttt"
        }

        fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
            let mut lines = line("window", 0, [0.0; 4], "", "");
            for (id, node) in
                output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes)
            {
                let Some(place) = node.bounds() else { continue };
                let kind = match node.role() {
                    Role::Button | Role::Link => "button",
                    Role::TextInput => "field",
                    Role::RadioButton | Role::CheckBox => "tick",
                    _ => "plain",
                };
                let flags = if node.is_disabled() {
                    "d"
                } else if node.toggled() == Some(Toggled::True) {
                    "t"
                } else {
                    ""
                };
                let text = node
                    .label()
                    .or(node.value())
                    .filter(|_| node.role() != Role::TextRun)
                    .unwrap_or_default();
                lines += &line(
                    kind,
                    id.0,
                    [place.x0, place.y0, place.width(), place.height()],
                    flags,
                    text,
                );
            }
            for clipped in &output.shapes {
                if let Shape::Text(painted) = &clipped.shape {
                    lines += &line("drawn", 0, [0.0; 4], "", painted.galley.text());
                }
            }
            let _ = fs::write(format!("{}/answer", self.folder), lines + "end\n");
        }
    }

    fn line(
        kind: &str,
        id: u64,
        [x, y, width, height]: [f64; 4],
        flags: &str,
        text: &str,
    ) -> String {
        format!(
            "{kind}\t{id}\t{kind}\t{x:.0}\t{y:.0}\t{width:.0}\t{height:.0}\t{flags}\t\t{}\n",
            text.replace('\n', "\t")
        )
    }
}
