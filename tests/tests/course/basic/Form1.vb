' A Memory as Visual Studio's template has it: no Main, no Imports, and Option Strict off.
Public Class Form1
    Inherits Form

    Dim first, second
    WithEvents Pause As New Timer With {.Interval = 800}
    Dim sound As New System.Media.SoundPlayer("C:\Windows\Media\tada.wav")

    Private Sub Form1_Load() Handles MyBase.Load
        Randomize()
        Dim faces As New List(Of String)(Split("A A B B C C D D"))
        For place = 0 To 7
            Dim drawn = Int(Rnd() * faces.Count)
            Dim card As New Button With {.Tag = faces(drawn)}
            card.SetBounds(5 + 70 * (place Mod 4), 5 + 70 * (place \ 4), 64, 64)
            faces.RemoveAt(drawn)
            AddHandler card.Click, AddressOf Card_Click
            Controls.Add(card)
        Next
        MsgBox("Find the pairs in " & My.Application.Info.DirectoryPath.Length & " seconds")
    End Sub

    Private Sub Card_Click(sender As Object, e As EventArgs)
        If Pause.Enabled Or sender.Text <> "" Then Return
        sender.Text = sender.Tag
        sound.Play()
        If first Is Nothing Then
            first = sender
        ElseIf first.Tag = sender.Tag Then
            first = Nothing
        Else
            second = sender
            Pause.Start()
        End If
    End Sub

    Private Sub Pause_Tick() Handles Pause.Tick
        Pause.Stop()
        first.Text = ""
        second.Text = ""
        first = Nothing
    End Sub
End Class
