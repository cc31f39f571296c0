package com.intellij.uiDesigner.core;

import java.awt.Dimension;
import java.awt.GridBagConstraints;

/** Stands in for IntelliJ's class of this name, by saying the same in the terms of Java's own grid. */
public class GridConstraints extends GridBagConstraints {
    private static final long serialVersionUID = 1;
    public static final int FILL_NONE = 0, FILL_HORIZONTAL = 1, FILL_VERTICAL = 2, FILL_BOTH = 3;
    public static final int ANCHOR_CENTER = 0, ANCHOR_NORTH = 1, ANCHOR_SOUTH = 2, ANCHOR_EAST = 4, ANCHOR_WEST = 8;
    public static final int ANCHOR_NORTHEAST = 5, ANCHOR_SOUTHEAST = 6, ANCHOR_NORTHWEST = 9, ANCHOR_SOUTHWEST = 10;
    public static final int SIZEPOLICY_FIXED = 0, SIZEPOLICY_CAN_SHRINK = 1, SIZEPOLICY_CAN_GROW = 2, SIZEPOLICY_WANT_GROW = 4;

    private static final int[] FILLS = {NONE, HORIZONTAL, VERTICAL, BOTH};
    private static final int[] ANCHORS = {
        CENTER, NORTH, SOUTH, CENTER, EAST, NORTHEAST, SOUTHEAST, EAST, WEST, NORTHWEST, SOUTHWEST,
    };

    final Dimension least;
    final Dimension preferred;

    public GridConstraints(int row, int column, int rows, int columns, int anchor, int fill, int across, int down,
            Dimension least, Dimension preferred, Dimension most, int indent, boolean usesParent) {
        gridx = column;
        gridy = row;
        gridwidth = columns;
        gridheight = rows;
        this.anchor = ANCHORS[anchor];
        this.fill = FILLS[fill];
        weightx = weight(across);
        weighty = weight(down);
        this.least = least;
        this.preferred = preferred;
    }

    private static double weight(int policy) {
        return (policy & SIZEPOLICY_WANT_GROW) != 0 ? 1 : (policy & SIZEPOLICY_CAN_GROW) != 0 ? 0.001 : 0;
    }
}
