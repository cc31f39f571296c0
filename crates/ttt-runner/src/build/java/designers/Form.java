package com.intellij.uiDesigner.core;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Builds the controls that one of IntelliJ's .form files describes, which only IntelliJ's compiler does. */
public class Form {
    public static void build(Object owner, String path) {
        try {
            Element form = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File(path)).getDocumentElement();
            for (Method method : owner.getClass().getDeclaredMethods()) {
                method.setAccessible(true);
                if (method.getName().equals("createUIComponents")) method.invoke(owner);
            }
            control(owner, child(form, "grid"));
        } catch (Exception cause) {
            throw new UnsupportedOperationException("ttt cannot build the form " + path, cause);
        }
    }

    private static JComponent control(Object owner, Element xml) throws ReflectiveOperationException {
        Field field = xml.hasAttribute("binding") ? owner.getClass().getDeclaredField(xml.getAttribute("binding")) : null;
        if (field != null) field.setAccessible(true);
        JComponent control = xml.hasAttribute("custom-create") ? (JComponent) field.get(owner)
            : xml.hasAttribute("class") ? (JComponent) Class.forName(xml.getAttribute("class")).getConstructor().newInstance()
            : xml.getTagName().equals("scrollpane") ? new JScrollPane()
            : xml.getTagName().endsWith("spacer") ? new Spacer() : new JPanel(layout(xml));
        if (field != null) field.set(owner, control);
        for (Element property : children(child(xml, "properties"))) set(control, property);
        for (Element inner : children(child(xml, "children"))) {
            if (control instanceof JScrollPane) ((JScrollPane) control).setViewportView(control(owner, inner));
            else control.add(control(owner, inner), constraints(inner));
        }
        return control;
    }

    private static LayoutManager layout(Element xml) {
        String name = xml.getAttribute("layout-manager");
        if (name.equals("BorderLayout")) return new BorderLayout();
        if (name.equals("CardLayout")) return new CardLayout();
        if (!name.startsWith("Grid")) return new FlowLayout();
        Element margin = child(xml, "margin");
        Insets insets = new Insets(number(margin, "top"), number(margin, "left"), number(margin, "bottom"), number(margin, "right"));
        return new GridLayoutManager(number(xml, "row-count"), number(xml, "column-count"), insets, number(xml, "hgap"), number(xml, "vgap"));
    }

    private static Object constraints(Element xml) {
        Element all = child(xml, "constraints"), grid = child(all, "grid"), card = child(all, "card");
        if (card != null) return card.getAttribute("name");
        if (all != null && all.hasAttribute("border-constraint")) return all.getAttribute("border-constraint");
        return grid == null ? null : new GridConstraints(
            number(grid, "row"), number(grid, "column"), number(grid, "row-span"), number(grid, "col-span"),
            number(grid, "anchor"), number(grid, "fill"), number(grid, "hsize-policy"), number(grid, "vsize-policy"),
            size(child(grid, "minimum-size")), size(child(grid, "preferred-size")), null, 0, false);
    }

    /** Calls the setter of a property's name. One of a kind that does not matter to a game is left out. */
    private static void set(JComponent control, Element property) throws ReflectiveOperationException {
        String value = property.getAttribute("value");
        for (Method method : control.getClass().getMethods()) {
            if (!method.getName().equalsIgnoreCase("set" + property.getTagName()) || method.getParameterCount() != 1) continue;
            Class<?> kind = method.getParameterTypes()[0];
            Object argument = kind == String.class ? value.replace("&", "")
                : kind == boolean.class ? (Object) Boolean.valueOf(value)
                : kind == int.class ? (Object) number(property, "value")
                : kind == Dimension.class ? size(property)
                : kind == Color.class && property.hasAttribute("color") ? new Color(number(property, "color"))
                : kind == Font.class && property.hasAttribute("size")
                    ? new Font(property.getAttribute("name"), number(property, "style"), number(property, "size")) : null;
            if (argument != null) method.invoke(control, argument);
        }
    }

    private static Dimension size(Element xml) {
        return xml == null ? null : new Dimension(number(xml, "width"), number(xml, "height"));
    }

    private static int number(Element xml, String name) {
        return xml != null && xml.getAttribute(name).matches("-?[0-9]+") ? Integer.parseInt(xml.getAttribute(name)) : 0;
    }

    private static Element child(Element xml, String tag) {
        return children(xml).stream().filter(it -> it.getTagName().equals(tag)).findFirst().orElse(null);
    }

    private static List<Element> children(Element xml) {
        List<Element> all = new ArrayList<>();
        for (Node node = xml == null ? null : xml.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element) all.add((Element) node);
        }
        return all;
    }
}
