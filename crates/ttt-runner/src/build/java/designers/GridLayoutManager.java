package com.intellij.uiDesigner.core;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.awt.Insets;

/** Stands in for IntelliJ's layout of this name. Java's own grid places the controls nearly as it would. */
public class GridLayoutManager extends GridBagLayout {
    private static final long serialVersionUID = 1;
    private static final int USUAL_GAP = 8;
    private final int rows, columns, across, down;
    private final Insets margin;

    public GridLayoutManager(int rows, int columns, Insets margin, int across, int down) {
        this.rows = rows;
        this.columns = columns;
        this.margin = margin;
        this.across = across < 0 ? USUAL_GAP : across;
        this.down = down < 0 ? USUAL_GAP : down;
    }

    public GridLayoutManager(int rows, int columns, Insets margin, int across, int down, boolean sameWidths, boolean sameHeights) {
        this(rows, columns, margin, across, down);
    }

    @Override
    public void addLayoutComponent(Component control, Object constraints) {
        if (!(constraints instanceof GridConstraints)) return;
        GridConstraints place = (GridConstraints) constraints;
        place.insets = new Insets(
            place.gridy == 0 ? margin.top : down,
            place.gridx == 0 ? margin.left : across,
            place.gridy + place.gridheight == rows ? margin.bottom : 0,
            place.gridx + place.gridwidth == columns ? margin.right : 0);
        for (Dimension size : new Dimension[] {place.least, place.preferred}) {
            if (size == null) continue;
            // A side of -1 is left to the control.
            Dimension own = control.getPreferredSize();
            control.setPreferredSize(new Dimension(size.width < 0 ? own.width : size.width, size.height < 0 ? own.height : size.height));
            control.setMinimumSize(control.getPreferredSize());
        }
        super.addLayoutComponent(control, place);
    }
}
