#include "app/arena/model/ArenaText.h"
#include "app/arena/model/EditorModel.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/CodeEditor.h"
#include "app/arena/ui/FindBar.h"
#include "app/text/Language.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Look.h"

#include <QComboBox>

namespace lifechain {
namespace {

class SourcePage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(SourcePage)

public:
    SourcePage(ArenaModel& model, EditorModel& editorModel)
        : ArenaPage(model)
        , m_editorModel(editorModel)
    {
        m_text->setObjectName("publishedSource");
        m_text->setAccessibleDescription({});
        m_text->setReadOnly(true);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_files->setMinimumContentsLength(20);
        m_find->serve(*this);
        setFocusProxy(m_text);
        arrange(controls::row({m_name, m_files, nullptr, m_fork}),
                {{controls::column({m_verdict, m_find, {m_text, 1}}), 1}});
        connect(m_files, &QComboBox::activated, this, &SourcePage::showFile);
    }

    void refresh() override
    {
        const PageDataPtr pageData = arena().pageData();
        if (std::exchange(m_source, pageData->source) == pageData->source)
            return;
        m_strategy = *pageData->strategyAt(pageData->place.subject);
        m_name->setText(ArenaText::name(m_strategy.name));
        const Result<>& verdict = m_source->verdict;
        m_verdict->setText(
            m_source->isBuiltIn ? tr("✓ Its code is that of this built-in strategy.")
            : verdict           ? tr("✓ This source compiles to the strategy's code.")
            : verdict.error().is(CompilerError::OtherCode)
                ? errorText(verdict.error())
                : joinSentences({tr("This source has not been checked."), errorText(verdict.error())}));
        setStyleProperty(m_verdict, "role", verdict ? "good" : "bad");
        m_files->clear();
        for (const QString& name : m_source->source.files.keys())
            m_files->addItem(printable(name), name);
        m_files->setCurrentIndex(m_files->findData(m_source->source.main));
        m_files->setVisible(m_files->count() > 1);
        showFile();
    }

private:
    void showFile()
    {
        // Characters that reorder or hide text could make a source seem to do what it does not.
        QStringList lines =
            m_source->source.files.value(m_files->currentData().toString()).replace('\t', "    ").split('\n');
        std::ranges::transform(lines, lines.begin(), [](const QString& line) { return printable(line); });
        m_text->setPlainText(lines.join('\n'));
    }

    void fork()
    {
        m_editorModel.fork(m_source->source, m_strategy.game);
        arena().go({Route::Kind::Editor});
    }

    EditorModel& m_editorModel;
    std::shared_ptr<const PublishedSource> m_source;
    ListedStrategy m_strategy;
    QLabel* m_name = cutLabel("sourceTitle", "sheetTitle");
    QComboBox* m_files{controls::choice("sourceFile", tr("File"))};
    QLabel* m_verdict = controls::wrappedLabel("sourceVerdict");
    CodeEditor* m_text = new CodeEditor;
    FindBar* m_find = new FindBar(*m_text);
    QPushButton* m_fork{
        controls::primaryButton("forkSource", tr("Fork into the editor"), [this] { fork(); })};
};

} // namespace

ArenaPage* makeSourcePage(ArenaModel& arena, EditorModel& editorModel)
{
    return new SourcePage(arena, editorModel);
}

} // namespace lifechain
