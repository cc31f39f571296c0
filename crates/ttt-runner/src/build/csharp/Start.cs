// Runs a Windows Forms program. Mono leaves out a button's text if the line is taller than the
// button, where Windows draws as much as fits, so this turns that off for every button.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Windows.Forms;

public static class TttStart {
    static readonly FieldInfo TextFlags = typeof(ButtonBase).GetField(
        "text_format_flags", BindingFlags.Instance | BindingFlags.NonPublic);

    static void ShowTallText(Control control) {
        if (control is ButtonBase && TextFlags != null) {
            var flags = (TextFormatFlags)TextFlags.GetValue(control);
            TextFlags.SetValue(control, flags & ~TextFormatFlags.TextBoxControl);
        }
        foreach (Control child in control.Controls) ShowTallText(child);
    }

    // The build passes the path of each picture through this. One that was written for Windows leads
    // to the submission's file whose path ends most like it.
    public static string Find(string path) {
        if (File.Exists(path)) return path;
        Func<string, IEnumerable<string>> parts = it => it.ToLowerInvariant().Split('/', '\\').Reverse();
        Func<string, int> shared = file => parts(file).Zip(parts(path), string.Equals).TakeWhile(it => it).Count();
        string[] files = Directory.GetFiles(AppDomain.CurrentDomain.BaseDirectory + "../source", "*", SearchOption.AllDirectories);
        return files.Where(file => shared(file) > 0).OrderBy(shared).LastOrDefault() ?? path;
    }

    [DllImport("libc")]
    static extern int execv(string program, string[] arguments);

    // Mono would start a second process and end the first, which a confinement takes for the end of both.
    public static void Restart() {
        string[] command = File.ReadAllText("/proc/self/cmdline").TrimEnd('\0').Split('\0');
        execv(command[0], command.Append(null).ToArray());
    }

    [STAThread]
    static int Main(string[] arguments) {
        TttProbe.Start();
        Application.Idle += (sender, idle) =>
            Application.OpenForms.Cast<Form>().ToList().ForEach(ShowTallText);
        return AppDomain.CurrentDomain.ExecuteAssembly(arguments[0]);
    }
}

namespace System.Media {
    // The build puts this in place of SoundPlayer, which fails where there is no sound card or no such file.
    public class TttSoundPlayer : IDisposable {
        public string SoundLocation { get; set; }
        public Stream Stream { get; set; }
        public TttSoundPlayer(object source = null) {}
        public void Load() {}
        public void LoadAsync() {}
        public void Play() {}
        public void PlayLooping() {}
        public void PlaySync() {}
        public void Stop() {}
        public void Dispose() {}
    }
}
