// Checks a Turnlog server's tree with Go's own transparency packages.
//
// Standard input has the server's address, its key, and proofs with the oldest first. Each must be
// signed and hold. The served tiles must give the same path, and show that its tree is how the
// last proof's tree begins.
package main

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"reflect"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

type server string

func (server) Height() int                     { return 8 }
func (server) SaveTiles([]tlog.Tile, [][]byte) {}

func (url server) ReadTiles(tiles []tlog.Tile) (data [][]byte, _ error) {
	for _, tile := range tiles {
		// C2SP's paths leave the height out.
		path := strings.Replace(tile.Path(), "tile/8/", "tile/", 1)
		data = append(data, must(io.ReadAll(must(http.Get(string(url)+"/tlog/"+path)).Body)))
	}
	return data, nil
}

type proof struct {
	entry []byte
	index int64
	path  tlog.RecordProof
	tree  tlog.Tree
}

func read(text string, key note.Verifier) (p proof) {
	head, signed, _ := strings.Cut(text, "\n\n")
	lines := strings.Split(head, "\n")
	p.entry = must(base64.StdEncoding.DecodeString(strings.TrimPrefix(lines[1], "extra ")))
	p.index = must(strconv.ParseInt(strings.TrimPrefix(lines[2], "index "), 10, 64))
	p.path = tlog.RecordProof{}
	for _, line := range lines[3:] {
		p.path = append(p.path, must(tlog.ParseHash(line)))
	}
	body := strings.Split(must(note.Open([]byte(signed), note.VerifierList(key))).Text, "\n")
	p.tree = tlog.Tree{N: must(strconv.ParseInt(body[1], 10, 64)), Hash: must(tlog.ParseHash(body[2]))}
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	var given struct {
		URL    server
		Key    string
		Proofs []string
	}
	must(0, json.NewDecoder(os.Stdin).Decode(&given))
	key := must(note.NewVerifier(given.Key))
	last := read(given.Proofs[len(given.Proofs)-1], key).tree
	for _, text := range given.Proofs {
		p := read(text, key)
		must(0, tlog.CheckRecord(p.path, p.tree.N, p.tree.Hash, p.index, tlog.RecordHash(p.entry)))
		then := tlog.TileHashReader(p.tree, given.URL)
		if !reflect.DeepEqual(must(tlog.ProveRecord(p.tree.N, p.index, then)), p.path) {
			log.Fatal("the tiles give another path")
		}
		grown := must(tlog.ProveTree(last.N, p.tree.N, tlog.TileHashReader(last, given.URL)))
		must(0, tlog.CheckTree(grown, last.N, last.Hash, p.tree.N, p.tree.Hash))
	}
	fmt.Println(len(given.Proofs), "proofs hold")
}
