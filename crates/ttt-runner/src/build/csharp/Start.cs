// Runs a Windows Forms program. Mono leaves out a button's text if the line is taller than the
// button, where Windows draws as much as fits, so this turns that off for every button.
using System;
using System.Linq;
using System.Reflection;
using System.Windows.Forms;

static class Start {
    static readonly FieldInfo TextFlags = typeof(ButtonBase).GetField(
        "text_format_flags", BindingFlags.Instance | BindingFlags.NonPublic);

    static void ShowTallText(Control control) {
        if (control is ButtonBase && TextFlags != null) {
            var flags = (TextFormatFlags)TextFlags.GetValue(control);
            TextFlags.SetValue(control, flags & ~TextFormatFlags.TextBoxControl);
        }
        foreach (Control child in control.Controls) ShowTallText(child);
    }

    [STAThread]
    static int Main(string[] arguments) {
        Application.Idle += (sender, idle) =>
            Application.OpenForms.Cast<Form>().ToList().ForEach(ShowTallText);
        return AppDomain.CurrentDomain.ExecuteAssembly(arguments[0]);
    }
}
