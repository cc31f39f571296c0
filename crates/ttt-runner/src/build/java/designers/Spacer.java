package com.intellij.uiDesigner.core;

/** Stands in for IntelliJ's control that only takes up room. */
public class Spacer extends javax.swing.JComponent {
    private static final long serialVersionUID = 1;
}
