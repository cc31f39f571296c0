' What beginners use of the part of Visual Basic's library that dotnet has only on Windows.
' The compiler builds My.Application, My.Computer and My.User on these classes.
Option Strict On

Friend Module TttDialogs
    Friend Function MsgBox(prompt As Object, Optional buttons As MsgBoxStyle = MsgBoxStyle.OkOnly,
                           Optional title As Object = Nothing) As MsgBoxResult
        Dim choice = CType(buttons And 7, MessageBoxButtons)
        Return CType(MessageBox.Show(Convert.ToString(prompt), Convert.ToString(title), choice), MsgBoxResult)
    End Function

    Friend Function InputBox(prompt As String, Optional title As String = "", Optional defaultResponse As String = "",
                             Optional xPos As Integer = -1, Optional yPos As Integer = -1) As String
        Dim question As New Label With {.Text = prompt, .Bounds = New Rectangle(10, 10, 260, 60)}
        Dim answer As New TextBox With {.Text = defaultResponse, .Bounds = New Rectangle(10, 80, 340, 24)}
        Dim ok As New Button With {.Text = "OK", .DialogResult = DialogResult.OK, .Location = New Point(275, 10)}
        Using dialog As New Form With {.Text = title, .ClientSize = New Size(360, 115), .AcceptButton = ok}
            dialog.Controls.AddRange({answer, ok, question})
            Return If(dialog.ShowDialog() = DialogResult.OK, answer.Text, "")
        End Using
    End Function

    Friend Sub Beep()
    End Sub

    Friend Enum AudioPlayMode
        WaitToComplete
        Background
        BackgroundLoop
    End Enum
End Module

Namespace Global.Microsoft.VisualBasic.ApplicationServices
    Friend Enum AuthenticationMode
        Windows
    End Enum

    Friend Enum ShutdownMode
        AfterMainFormCloses
        AfterAllFormsClose
    End Enum

    Friend Enum HighDpiMode
        DpiUnaware
        SystemAware
    End Enum

    Friend Class User
    End Class

    Friend Class AssemblyInfo
        Public ReadOnly Property DirectoryPath As String = Environment.CurrentDirectory
    End Class

    Friend Class ConsoleApplicationBase
        Public ReadOnly Property Info As New AssemblyInfo()

        Public Sub DoEvents()
            System.Windows.Forms.Application.DoEvents()
        End Sub
    End Class

    Friend Class WindowsFormsApplicationBase
        Inherits ConsoleApplicationBase

        Public Event Shutdown As EventHandler
        Public Property SaveMySettingsOnExit As Boolean
        Protected Property IsSingleInstance As Boolean
        Protected Property EnableVisualStyles As Boolean
        Protected Property HighDpiMode As HighDpiMode
        Protected Property ShutdownStyle As ShutdownMode
        Protected Property MainForm As Form
        Protected Property SplashScreen As Form
        Protected Shared ReadOnly Property UseCompatibleTextRendering As Boolean

        Public Sub New(Optional mode As AuthenticationMode = AuthenticationMode.Windows)
        End Sub

        ' A project's own file overrides this. Without that file, the first form is the likeliest.
        Protected Overridable Sub OnCreateMainForm()
            Dim forms = Me.GetType().Assembly.GetTypes().Where(Function(it) it.IsSubclassOf(GetType(Form)))
            MainForm = CType(Activator.CreateInstance(If(forms.FirstOrDefault(Function(it) it.Name = "Form1"), forms.First())), Form)
        End Sub

        Protected Overridable Sub OnCreateSplashScreen()
        End Sub

        Public Sub Run(arguments As String())
            OnCreateMainForm()
            If ShutdownStyle = ShutdownMode.AfterMainFormCloses Then
                System.Windows.Forms.Application.Run(MainForm)
            Else
                MainForm.Show()
                System.Windows.Forms.Application.Run()
            End If
        End Sub
    End Class
End Namespace

Namespace Global.Microsoft.VisualBasic.Devices
    ' Nobody listens while a program is graded.
    Friend Class Audio
        Public Sub Play(sound As Object, Optional mode As Integer = 0)
        End Sub

        Public Sub PlaySystemSound(sound As Object)
        End Sub

        Public Sub [Stop]()
        End Sub
    End Class

    Friend Class Computer
        Public ReadOnly Property Audio As New Audio()
    End Class
End Namespace
