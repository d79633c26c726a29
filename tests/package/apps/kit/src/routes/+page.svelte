<h1>The shop</h1>
