// Describes the windows of Windows Forms. The grader asks only while the program sleeps, so this
// thread may read them.
using System;
using System.Collections.Generic;
using System.Drawing;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Threading;
using System.Windows.Forms;

public static class TttProbe {
    const BindingFlags Hidden = BindingFlags.Instance | BindingFlags.Static | BindingFlags.NonPublic;
    static readonly HashSet<string> Painted = new HashSet<string>();
    static readonly Dictionary<string, Action> Entries = new Dictionary<string, Action>();
    static readonly StringBuilder Lines = new StringBuilder();

    // The build passes each text that the program paints through this.
    public static T Drawn<T>(T text) {
        lock (Painted) Painted.Add("" + text);
        return text;
    }

    public static void Start() {
        string folder = Environment.GetEnvironmentVariable("TTT_PROBE");
        if (folder != null) new Thread(() => Serve(folder)) { IsBackground = true }.Start();
    }

    static void Serve(string folder) {
        var requests = new StreamReader(new FileStream(folder + "/ask", FileMode.Open, FileAccess.Read));
        for (string id; (id = requests.ReadLine()) != null; ) {
            if (Entries.ContainsKey(id)) Entries[id]();
            Lines.Clear();
            try {
                foreach (Form form in Application.OpenForms) if (form.Visible) Describe(form);
            } catch (InvalidOperationException) {
                continue; // A window has closed meanwhile.
            }
            lock (Painted) {
                foreach (string text in Painted) Add("drawn", text, Rectangle.Empty, "", null, text);
                Painted.Clear();
            }
            File.WriteAllText(folder + "/answer", Lines.Append("end\n").ToString());
        }
    }

    static void Add(string kind, object thing, Rectangle place, string flags, Image picture, string text) {
        string look = picture == null ? "" : "image " + picture.Size;
        object[] fields = { kind, thing.GetHashCode(), thing.GetType().Name, place.X, place.Y, place.Width, place.Height, flags, look };
        foreach (object field in fields) Lines.Append(field).Append('\t');
        Lines.Append((text ?? "").Replace("\r", "").Replace('\n', '\t')).Append('\n');
    }

    static void Describe(Form form) {
        var place = new Rectangle(form.PointToScreen(Point.Empty), form.ClientSize);
        Add("window", form, place, form.Modal ? "m" : "", null, form.Text);
        // A message box paints its text, and has no label for it.
        FieldInfo message = form.GetType().GetField("msgbox_text", Hidden);
        if (message != null) Add("plain", message, Rectangle.Empty, "", null, (string)message.GetValue(form));
        if (form.Menu != null) DescribeMenu(form, form.Menu);
        DescribeChildren(form, place.Location);
    }

    // The first control lies on top, and so is described last.
    static void DescribeChildren(Control parent, Point corner) {
        for (int index = parent.Controls.Count - 1; index >= 0; index--) {
            Control thing = parent.Controls[index];
            if (!thing.Visible) continue;
            var place = new Rectangle(corner + (Size)thing.Location, thing.Size);
            bool isTicked = (thing as RadioButton)?.Checked ?? (thing as CheckBox)?.Checked ?? false;
            Image picture = (thing as PictureBox)?.Image ?? (thing as ButtonBase)?.Image ?? thing.BackgroundImage;
            string text = thing is ToolStrip ? "" : thing.Text;
            if (thing is ListBox) text = string.Join("\n", ((ListBox)thing).Items.Cast<object>());
            Add(Kind(thing), thing, place, (thing.Enabled ? "" : "d") + (isTicked ? "t" : ""), picture, text);
            if (thing is ToolStrip) DescribeItems(thing, ((ToolStrip)thing).Items);
            DescribeChildren(thing, place.Location);
        }
    }

    static string Kind(Control thing) {
        if (thing is RadioButton || thing is CheckBox) return "tick";
        if (thing is TextBoxBase) return ((TextBoxBase)thing).ReadOnly ? "plain" : "field";
        return thing is ButtonBase || thing is LinkLabel || HasClickHandler(thing) ? "button" : "plain";
    }

    static bool HasClickHandler(Control thing) {
        var events = (System.ComponentModel.EventHandlerList)typeof(Control).GetProperty("Events", Hidden).GetValue(thing);
        return events[typeof(Control).GetField("ClickEvent", Hidden).GetValue(null)] != null;
    }

    static void DescribeItems(Control owner, ToolStripItemCollection items) {
        foreach (ToolStripItem item in items) {
            var parent = item as ToolStripDropDownItem;
            if (parent != null && parent.HasDropDownItems) DescribeItems(owner, parent.DropDownItems);
            else if (item is ToolStripLabel) Add("plain", item, Rectangle.Empty, "", null, item.Text);
            else AddEntry(owner, item, item.Text, item.PerformClick);
        }
    }

    static void DescribeMenu(Control owner, Menu menu) {
        foreach (MenuItem item in menu.MenuItems) {
            if (item.IsParent) DescribeMenu(owner, item);
            else AddEntry(owner, item, item.Text, item.PerformClick);
        }
    }

    static void AddEntry(Control owner, object item, string text, Action click) {
        Entries["" + item.GetHashCode()] = () => owner.BeginInvoke(click);
        Add("menu", item, Rectangle.Empty, "", null, (text ?? "").Replace("&", ""));
    }
}
