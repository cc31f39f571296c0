Namespace My
    Partial Friend Class MyApplication
        Protected Overrides Sub OnCreateMainForm()
            Me.MainForm = Global.Pairs.Form1
        End Sub
    End Class
End Namespace
