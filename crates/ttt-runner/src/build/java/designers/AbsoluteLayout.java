package org.netbeans.lib.awtextra;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager2;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.Map;

/** Stands in for NetBeans' layout of this name, which puts each control where it is told to. */
public class AbsoluteLayout implements LayoutManager2 {
    private final Map<Component, Rectangle> places = new HashMap<>();

    private Rectangle placeOf(Component control) {
        Rectangle place = new Rectangle(places.getOrDefault(control, control.getBounds()));
        if (place.width < 0) place.width = control.getPreferredSize().width;
        if (place.height < 0) place.height = control.getPreferredSize().height;
        return place;
    }

    @Override
    public void addLayoutComponent(Component control, Object place) {
        if (place instanceof Rectangle) places.put(control, (Rectangle) place);
    }

    @Override
    public void layoutContainer(Container parent) {
        for (Component control : parent.getComponents()) control.setBounds(placeOf(control));
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        Rectangle all = new Rectangle();
        for (Component control : parent.getComponents()) all.add(placeOf(control));
        return new Dimension(all.x + all.width, all.y + all.height);
    }

    @Override public Dimension minimumLayoutSize(Container parent) { return preferredLayoutSize(parent); }
    @Override public Dimension maximumLayoutSize(Container parent) { return new Dimension(Short.MAX_VALUE, Short.MAX_VALUE); }
    @Override public float getLayoutAlignmentX(Container parent) { return 0; }
    @Override public float getLayoutAlignmentY(Container parent) { return 0; }
    @Override public void addLayoutComponent(String name, Component control) {}
    @Override public void removeLayoutComponent(Component control) { places.remove(control); }
    @Override public void invalidateLayout(Container parent) {}
}
