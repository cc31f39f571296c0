package org.netbeans.lib.awtextra;

/** Stands in for NetBeans' class of this name. A size of -1 is the control's preferred one. */
public class AbsoluteConstraints extends java.awt.Rectangle {
    private static final long serialVersionUID = 1;

    public AbsoluteConstraints(int x, int y) {
        this(x, y, -1, -1);
    }

    public AbsoluteConstraints(int x, int y, int width, int height) {
        super(x, y, width, height);
    }
}
