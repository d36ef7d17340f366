package docs_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"example.com/regress/matrix/matrixtest"
)

// A declaration is a function, a method such as Model.SSR, a type, a constant or a variable.
type declaration struct{ doc, source string }

func declarationsIn(path string) map[string]declaration {
	text, files := read(path), token.NewFileSet()
	found := map[string]declaration{}
	add := func(name string, doc *ast.CommentGroup, node ast.Node) {
		start := node.Pos()
		if doc != nil {
			start = doc.Pos()
		}
		found[name] = declaration{doc.Text(), text[files.Position(start).Offset:files.Position(node.End()).Offset]}
	}
	for _, node := range matrixtest.Must(parser.ParseFile(files, path, text, parser.ParseComments)).Decls {
		switch node := node.(type) {
		case *ast.FuncDecl:
			add(receiver(node)+node.Name.Name, node.Doc, node)
		case *ast.GenDecl:
			for _, spec := range node.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					add(spec.Name.Name, node.Doc, node)
				case *ast.ValueSpec:
					add(spec.Names[0].Name, node.Doc, node)
				}
			}
		}
	}
	return found
}

// receiver returns "Model." for a method of Model, and "" for a function.
func receiver(f *ast.FuncDecl) string {
	if f.Recv == nil {
		return ""
	}
	return strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*") + "."
}

// quote returns a declaration as it stands in a file, whose path is from the project's root.
func quote(t *testing.T, path, name string) string {
	source := declarationsIn(filepath.Join("..", path))[name].source
	if source == "" {
		t.Errorf("%s does not declare %s", path, name)
	}
	return source
}

// sourceFiles returns the project's Go files. Walking also tells go test that its cached result depends on them.
func sourceFiles() (paths []string) {
	filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".go") {
			paths = append(paths, path)
		}
		return err
	})
	return paths
}
