// Runs a Windows Forms program. Mono leaves out a button's text if the line is taller than the
// button, where Windows draws as much as fits, so this turns that off for every button.
using System;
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
