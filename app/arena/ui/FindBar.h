#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace lifechain {

/// Finds text in an editor, whatever its case, and wraps round at the ends. It is hidden until Ctrl+F is
/// pressed.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit& editor);

    /// Takes Find, Find Next and Find Previous from the window's own shortcuts, while `page` is shown.
    void serve(QWidget& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Step { Here, Next, Previous };

    void open();
    void search(Step step);

    QPlainTextEdit& m_editor;
    QWidget* m_page = nullptr;
    QLineEdit* m_field;
    QLabel* m_count;
};

} // namespace lifechain
